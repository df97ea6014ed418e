// What an exercise and a guess share: the question, its card, and a way to answer.
import { h, fill, art, button } from "../../ui/base.js";

/** Lays out the question once. Returns the column that goes under it, and the line for notices. */
export function frame(ui, badge) {
  const { question, picture } = ui.model.get("state");
  const column = h(".dc-stack.ask-column", {}, h("p.ask-badge", {}, badge), h("p.ask-question", {}, question));
  const notice = h("p.dc-soft");
  ui.root.classList.add("dcode-asking");
  fill(ui.body, h(".ask-beside", {}, column, picture ? h(".ask-card", {}, art(picture)) : null), notice);
  ui.watch("state", (state) => {
    notice.textContent = state.notice;
    notice.hidden = !state.notice;
  });
  return column;
}

/** Big buttons. The one that was picked carries `sign`, so colour is not the only signal. */
export function choices(state, pick, { locked, sign }) {
  return state.choices.map((choice) => {
    const picked = choice === state.typed;
    const label = [picked && sign ? h("span", { "aria-hidden": true }, sign) : null, choice];
    return button(label, () => pick(choice), {
      "data-key": choice,
      "data-short": /^[^a-z]{1,2}$/i.test(choice),
      "aria-pressed": picked,
      "aria-disabled": locked,
    });
  });
}

/** A box to type in, and a button that Enter also presses. */
export function typing(name, action, submit) {
  const box = h("input.dc-input", {
    "aria-label": name,
    placeholder: name,
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    onkeydown: (event) => event.key === "Enter" && !event.isComposing && go.click(),
  });
  const go = button(action, () => submit(box.value), { primary: true });
  return { box, go, row: h(".dc-row.ask-typing", {}, box, go) };
}
