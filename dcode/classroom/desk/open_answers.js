// What pupils wrote, a question at a time. It starts folded, since the desk may be on the projector.
import { fill, h } from "../../ui/base.js";
import { field, select } from "./desk.js";

export function openAnswers(ui) {
  const { words } = ui.model.get("state").writing;
  const picker = select([], { onchange: () => ui.send("read", { question: picker.value }) });
  const question = h("p.dc-title");
  const list = h("dl.dc-scroll.view-answers", { tabindex: 0, "aria-label": words.heading });
  const inside = h(".dc-stack", {}, field(words.question, picker), question, list);
  const whole = h("details.view-writing", {}, h("summary", {}, words.heading), inside);
  const answer = ([name, text]) => h(".dc-panel", {}, h("dt", {}, h("bdi", {}, name)), h("dd", { dir: "auto" }, text));

  let last = {};
  ui.watch("state", ({ writing }) => {
    // Rebuilding would snatch away what the teacher is choosing or selecting.
    const changed = (part) => JSON.stringify(writing[part]) !== JSON.stringify(last[part]);
    const options = writing.questions.map(([value, title]) => h("option", { value }, title));
    if (changed("questions")) fill(picker, options);
    if (changed("answers")) fill(list, writing.answers.map(answer));
    picker.value = writing.chosen;
    question.textContent = picker.selectedOptions[0]?.textContent ?? "";
    whole.hidden = options.length === 0;
    last = writing;
  });
  return whole;
}
