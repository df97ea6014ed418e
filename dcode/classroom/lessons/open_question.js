// A question with a box to write in. What is written is saved at each pause, and never marked.
import { button, fill, filled, h, widget } from "../../ui/base.js";
import { typist } from "../../ui/controls/typist.js";
import { draft, frame } from "./asking.js";

/** The text with a new sentence begun. A starter that has nothing after it gives way to the new one. */
function begun(text, starter, starters) {
  const written = text.trimEnd();
  const unused = starters.filter((one) => written.endsWith(one)).sort((a, b) => b.length - a.length)[0] ?? "";
  const kept = written.slice(0, written.length - unused.length).trimEnd();
  return `${kept}${kept && "\n"}${starter} `;
}

export default widget("dcode-open", (ui) => {
  const { words } = ui;
  const { starters, hints, longest } = ui.model.get("state");
  let pupil; // whose writing is in the box
  const box = h("textarea.dc-input.ask-writing", { "aria-label": words.box, maxlength: longest, dir: "auto" });
  const status = h("p.dc-soft.ask-status");

  const send = async (gesture, more, options) => {
    await ui.send(gesture, { ...more, pupil }, options);
    setTimeout(showStatus); // once the typist has heard too
  };
  const typing = typist({ send, signal: ui.signal }, box, "write");
  const changed = () => box.dispatchEvent(new Event("input"));

  function standing() {
    const { typed, saved } = ui.model.get("state");
    if (typing.busy()) return "saving";
    if (!box.value.trim()) return "empty";
    return saved && box.value === typed ? "saved" : "unsaved";
  }

  function showStatus() {
    const now = standing();
    ui.root.dataset.writing = now;
    fill(status, h("span", {}, words[now]), box.value.length >= longest && h("strong", {}, words.full));
  }

  function begin(starter) {
    const text = begun(box.value, starter, starters);
    if (text.length <= longest) box.value = text;
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
    changed();
  }

  async function save() {
    changed();
    await typing.flush();
    ui.say(words[standing()]);
  }

  const beginnings = starters.map((starter) => button(`${starter} …`, () => begin(starter)));
  const offer = h(".dc-row.ask-starters", { role: "group", "aria-label": words.starters }, beginnings);
  offer.hidden = !starters.length;
  box.addEventListener("input", showStatus);
  const left = draft(ui, () => ({ unsent: typing.busy() ? box.value : null, open: folded.map((one) => one.open) }));
  const folded = hints.map((hint, n) => {
    const summary = h("summary", {}, filled(words.hint, { number: n + 1 }));
    const ontoggle = (event) => event.target.open && ui.say(hint);
    return h("details.dc-panel.dc-tip.ask-hint", { open: left.open?.[n], ontoggle }, summary, ui.speaker(hint), hint);
  });
  frame(ui).append(offer, box, h(".dc-row.ask-saving", {}, button(words.save, save), status), ...folded);

  ui.watch("state", (state) => {
    const anotherPupil = state.pupil !== pupil;
    if (anotherPupil) typing.forget();
    if ((anotherPupil || !typing.busy()) && box.value !== state.typed) box.value = state.typed;
    pupil = state.pupil;
    showStatus();
  });
  if (left.unsent != null) {
    box.value = left.unsent;
    changed();
  }
});
