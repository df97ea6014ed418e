// Keeps the name in sight. While the picker is off the screen a chip stands in for it on the notebook's
// toolbar, and opens it in a dialog. After a long gap the same dialog asks whether the pupil has changed.

import { button, fill, filledWith, h } from "../base.js";
import { shieldTaps } from "../controls/second_tap.js";
import { jupyterCommands } from "../shims/host.js";
import { aloudSwitch, languageChoice, markLesson } from "./choices.js";

const CHECK_IN_MS = 60000;
const LOOK_MS = 15000;

/** Tells Python when the lesson is back in view, is being used, or has been left for a long time. */
function checkIn(ui, place) {
  let told = Date.now();
  const tell = (active) => {
    told = Date.now();
    ui.model.send({ gesture: "check_in", arguments: { active } }); // nobody waits for the answer
  };
  const options = { capture: true, passive: true, signal: ui.signal };
  for (const kind of ["pointerdown", "keydown"]) {
    place.addEventListener(kind, () => Date.now() - told > CHECK_IN_MS && tell(true), options);
  }
  const gap = () => Date.now() - told > 1000 * ui.model.get("state").gap + CHECK_IN_MS;
  const timer = setInterval(() => gap() && ui.model.get("state").name && tell(false), LOOK_MS);
  document.addEventListener("visibilitychange", () => document.hidden || tell(false), options);
  const shown = new IntersectionObserver((changes) => changes.at(-1).isIntersecting && tell(false));
  shown.observe(place);
  ui.signal.addEventListener("abort", () => {
    clearInterval(timer);
    shown.disconnect();
  });
}

/** On a hub the name is the account's, so changing it means signing out. Elsewhere there is no such action. */
export function signOut() {
  const commands = jupyterCommands();
  return commands?.hasCommand("hub:logout") && (() => commands.execute("hub:logout"));
}

export function keepInSight(ui, picker, { files, setOpen, choose }) {
  const { words } = ui;
  const lang = words.language;
  let panel; // unknown until the widget is in the page
  const chip = h(".dc-outpost.nm-chip", { role: "group", "aria-label": words.your_name, lang });
  const inside = h("div");
  const dialog = h("dialog.dcode.dcode-names.nm-dialog", { "aria-label": words.pick_yours, lang }, inside);
  const state = () => ui.model.get("state");
  let inSight = true;
  let asked = "";

  function show(content) {
    ui.body.style.minHeight = `${ui.body.offsetHeight}px`; // so the lesson does not jump behind it
    fill(inside, content);
    if (!dialog.open) document.body.appendChild(dialog).showModal();
  }

  /** Puts the picker away. True if it was in the dialog. */
  function done() {
    const floating = dialog.isConnected;
    if (floating) {
      dialog.close();
      dialog.remove();
      ui.body.append(picker);
      ui.body.style.minHeight = "";
    }
    setOpen(false);
    return floating;
  }

  function pick() {
    show(picker);
    setOpen(true);
    (picker.querySelector('[data-key^="name "]') ?? picker.querySelector("input"))?.focus();
  }

  function askAfter(name) {
    const someoneElse = async () => {
      await choose("");
      pick();
    };
    show([
      h("p.dc-title", {}, filledWith(words.still, { name: h("bdi", {}, name) })),
      h(
        ".dc-row",
        {},
        button(words.still_me, () => choose(name), { primary: true }),
        button(words.someone_else, someoneElse),
      ),
    ]);
  }

  function drawChip() {
    const { name, fixed, in_browser, remind } = state();
    const wanted = !inSight && panel && [null, chip].includes(panel.querySelector(":scope > .nm-chip"));
    picker.classList.toggle("nm-away", Boolean(wanted && name));
    if (!wanted) return chip.remove();
    if (!chip.isConnected) panel.prepend(chip);
    const change = fixed ? signOut() : pick;
    const keep = { primary: true, title: words.may_forget };
    fill(
      chip,
      h("span.nm-who", {}, filledWith(words.playing, { name: h("b", {}, name ? h("bdi", {}, name) : words.a_guest) })),
      change && button(name ? words.not_you : words.pick_mine, change, { primary: !name }),
      languageChoice(ui, { small: true }),
      aloudSwitch(ui, { small: true }),
      in_browser && Boolean(name) && button(words.download, files.save, remind ? keep : {}),
    );
  }

  /** Lets the lesson's screens know who is playing, so that each pupil has their own place. */
  function introduce() {
    const { name, places } = state();
    const save = (lesson, screen) => ui.model.send({ gesture: "keep_place", arguments: { name, lesson, screen } });
    const detail = { name, places, save, language: words.language };
    if (panel !== undefined) markLesson(ui, panel ?? document.body);
    ui.root.dispatchEvent(new CustomEvent("dcode-pupil", { bubbles: true, detail }));
  }

  function draw() {
    introduce();
    drawChip();
    const { expected } = state();
    const seen = (panel ?? ui.root).getClientRects().length > 0;
    if (expected && expected !== asked && seen && !document.querySelector(".nm-dialog[open]")) {
      asked = expected;
      askAfter(expected);
    } else if (!expected && asked) {
      asked = "";
      if (!dialog.contains(picker)) done();
    }
  }

  function settle() {
    panel = ui.root.closest(".jp-NotebookPanel");
    if (!state().fixed) checkIn(ui, panel ?? document.body);
  }

  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    done();
  });
  for (const outside of [chip, dialog]) {
    outside.addEventListener("keydown", (event) => event.stopPropagation());
    shieldTaps(outside, ui.signal, ui.root);
  }
  const watcher = new IntersectionObserver(
    (changes) => {
      if (panel === undefined && ui.root.isConnected) settle();
      inSight = changes.at(-1).intersectionRatio > 0.6;
      draw();
    },
    { threshold: [0, 0.6, 0.7] },
  );
  // An observer hears nothing when a widget joins the page below the fold, but it does hear of its new size.
  const arrival = new ResizeObserver(() => {
    watcher.unobserve(ui.root);
    watcher.observe(ui.root);
  });
  arrival.observe(ui.root);
  watcher.observe(ui.root);
  ui.watch("state", draw);
  ui.signal.addEventListener("abort", () => {
    arrival.disconnect();
    watcher.disconnect();
    chip.remove();
    dialog.remove();
  });
  return { done, draw };
}
