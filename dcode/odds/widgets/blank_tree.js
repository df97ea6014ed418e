// A tree to fill in. Python draws it, asks for each chance and judges the answer.
import { art, button, fill, h, widget } from "../../ui/base.js";

const SIGNS = { good: "✓", bad: "✗", tip: "?" };

export default widget("dcode-tree", (ui) => {
  let state = ui.model.get("state");
  const { labels } = state;
  const box = h("input.dc-input", {
    "aria-label": labels.box,
    placeholder: labels.box,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (box.value.trim()) ui.send("answer", { step: state.step, typed: box.value }, { keep: true });
    box.focus({ preventScroll: true });
    box.select();
  };
  const check = h("button.dc-button.dc-primary", { type: "submit" }, labels.check);
  const help = button(labels.help, () => ui.send("hint"));
  const again = button(labels.again, () => ui.send("again").then(() => box.focus({ preventScroll: true })));
  const form = h("form.dc-row", { onsubmit }, box, check, help);
  const [picture, question, given, notice] = [h(".ot-picture"), h("p.ot-question"), h("p"), h("p.dc-soft")];
  const feedback = h("p");
  const side = h(".dc-stack.ot-side", {}, question, given, form, feedback, h(".dc-row", {}, again), notice);
  fill(ui.body, h(".ot-both", {}, picture, side));

  ui.watch("state", (next) => {
    const moved = next.step !== state.step || next.owner !== state.owner;
    if (moved) box.value = "";
    if (next.finished && form.contains(document.activeElement)) ui.root.focus({ preventScroll: true });
    if (next !== state) ui.say(`${next.feedback} ${moved ? next.question : ""}`);
    state = next;
    fill(picture, art(state.picture));
    question.textContent = state.question;
    given.textContent = state.given;
    notice.textContent = state.notice;
    feedback.className = `dc-panel ot-feedback dc-${state.look}`;
    fill(feedback, h("b", { "aria-hidden": true }, SIGNS[state.look]), h("span", {}, state.feedback));
    form.hidden = state.finished;
    again.parentNode.hidden = !state.finished;
    feedback.hidden = !state.feedback;
    notice.hidden = !state.notice;
  });
});
