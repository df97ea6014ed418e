// What a pupil chooses beside their name: their language, and whether everything is read to them.

import { button, h, set } from "../base.js";
import { speakerIcon } from "../speech/speakers.js";
import { hush, watchVoice } from "../speech/voices.js";

const TOLD = "dcode-no-voice";
const SETTLE_MS = 600;

/** Each language under its own name. The `small` one shows only a code until it is opened. */
export function languageChoice(ui, { small = false } = {}) {
  const { languages } = ui.model.get("state");
  const now = ui.words.language;
  if (!languages) return null;
  const options = Object.entries(languages).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === now }, name),
  );
  const onchange = (event) => ui.send("speak", { language: event.target.value });
  const select = h(
    "select.dc-input",
    { "aria-label": ui.words.language_choice, "data-key": "language", onchange },
    options,
  );
  return small ? h("span.nm-language", {}, h("span", { "aria-hidden": true }, now.toUpperCase()), select) : select;
}

export function aloudSwitch(ui, { small = false } = {}) {
  const { aloud } = ui.model.get("state");
  if (!ui.root.hasAttribute("data-voice")) return null;
  const turn = () => {
    hush();
    ui.send("read_aloud", { on: !aloud });
  };
  const attributes = {
    "aria-pressed": aloud,
    "aria-label": ui.words.aloud,
    title: ui.words.aloud_tip,
    "data-key": "aloud",
  };
  return button([speakerIcon(), !small && ui.words.aloud], turn, attributes);
}

/** True the first time that this tab asks about a language. With no storage, it is true once for each page. */
function firstTime(language) {
  try {
    const told = sessionStorage.getItem(`${TOLD} ${language}`);
    sessionStorage.setItem(`${TOLD} ${language}`, "told");
    return !told;
  } catch {
    return true;
  }
}

/** Gives a note that says, once, if the device has no voice. `redraw` is called when that is known. */
export function followVoice(ui, redraw) {
  const note = h("span.dc-soft.nm-silent", { hidden: true }, ui.words.speech.none);
  let had;
  const heard = (there) => {
    if (there === had) return;
    had = there;
    note.hidden = there || !firstTime(ui.words.language);
    redraw();
  };
  queueMicrotask(() => watchVoice(ui.words.language, heard, ui.signal));
  return note;
}

/** Tells the lesson whether everything is to be read. Once it is, the screen that is showing is read first. */
export function markLesson(ui, lesson) {
  const { aloud } = ui.model.get("state");
  const begins = aloud && !lesson.hasAttribute("data-aloud");
  set(lesson, "data-aloud", aloud);
  // The other widgets on the first screen are given a moment to be drawn.
  if (begins) setTimeout(() => lesson.dispatchEvent(new Event("dcode-aloud")), SETTLE_MS);
}
