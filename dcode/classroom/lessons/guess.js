import { widget, h, fill, filled, set, button } from "../../ui/base.js";
import { frame, draft, speakerIn, choices, typing } from "./asking.js";

export default widget("dcode-guess", (ui) => {
  const first = ui.model.get("state");
  const hasChoices = first.choices.length > 0;
  const { words } = ui;
  const left = draft(ui, () => ({ text: box.value, place: first.choices.indexOf(picked) }));
  let picked = first.choices[left.place] ?? "";
  const commit = async (typed) => {
    await ui.send("commit", { typed, language: words.language }, { keep: true });
    ui.say(said.innerText);
  };
  const { box, go, row } = typing(words.box, words.lock, commit);
  box.value = left.text ?? "";
  // A guess cannot be changed, so a stray tap must not be enough to make it.
  const lock = hasChoices ? button(words.lock, () => commit(picked), { primary: true }) : go;
  const picks = h(".dc-row.ask-choices");
  const said = h("p.dc-panel.dc-tip");
  frame(ui).append(...(hasChoices ? [picks, h(".dc-row", {}, lock)] : [row]), said);

  const draw = () => {
    const state = ui.model.get("state");
    const locked = Boolean(state.typed);
    const pick = (choice) => ((picked = choice), draw());
    fill(picks, choices({ ...state, typed: state.typed || picked }, pick, { locked, sign: "●" }));
    box.readOnly = locked;
    lock.textContent = locked ? words.locked : words.lock;
    set(lock, "aria-disabled", locked);
    said.hidden = !locked;
    const yours = h("strong", {}, filled(words.yours, { answer: state.typed }));
    fill(said, locked && [speakerIn(ui, "guess"), yours, h("br"), state.reveal || words.after]);
  };
  let { pupil } = first;
  ui.watch("state", (state) => {
    if (state.typed || state.pupil !== pupil) picked = box.value = state.typed;
    pupil = state.pupil;
    draw();
  });
});
