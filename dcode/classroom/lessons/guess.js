import { widget, h, fill, set, button } from "../../ui/base.js";
import { frame, choices, typing } from "./asking.js";

export default widget("dcode-guess", (ui) => {
  const hasChoices = ui.model.get("state").choices.length > 0;
  const { words } = ui.model.get("state");
  let picked = "";
  const commit = async (typed) => {
    await ui.send("commit", { typed }, { keep: true });
    ui.say(said.textContent);
  };
  const { box, go, row } = typing(words.yours, "Lock it in", commit);
  // A guess cannot be changed, so a stray tap must not be enough to make it.
  const lock = hasChoices ? button("Lock it in", () => commit(picked), { primary: true }) : go;
  const picks = h(".dc-row.ask-choices");
  const said = h("p.dc-panel.dc-tip");
  frame(ui, words.badge).append(...(hasChoices ? [picks, h(".dc-row", {}, lock)] : [row]), said);

  const draw = () => {
    const state = ui.model.get("state");
    const locked = Boolean(state.typed);
    const pick = (choice) => ((picked = choice), draw());
    fill(picks, choices({ ...state, typed: state.typed || picked }, pick, { locked, sign: "●" }));
    box.readOnly = locked;
    lock.textContent = locked ? "Locked in" : "Lock it in";
    set(lock, "aria-disabled", locked);
    said.hidden = !locked;
    fill(said, locked && [h("strong", {}, `${words.yours}: ${state.typed}`), h("br"), state.reveal || words.after]);
  };
  let pupil;
  ui.watch("state", (state) => {
    if (state.typed || state.pupil !== pupil) picked = box.value = state.typed;
    pupil = state.pupil;
    draw();
  });
});
