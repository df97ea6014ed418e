import { widget, h, fill, art, button } from "../../ui/base.js";

export default widget("dcode-booklet", (ui) => {
  const bar = h(".dc-row");
  const leaf = h(".dc-stack.bk-page", { tabindex: 0 });
  const steps = ui.slot("steps");
  fill(ui.body, bar, leaf, steps);
  const lookUp = (number, steps = false) => ui.send("look_up", { number, steps });
  const typed = h("input.dc-input", {
    "aria-label": "Card number",
    inputmode: "numeric",
    size: 4,
    "data-key": "number",
    onkeydown: (event) => event.key === "Enter" && lookUp(Number(typed.value)),
  });

  ui.watch("state", ({ total, about, problems, page }) => {
    typed.value = page?.number ?? "";
    const turn = (label, name, to) =>
      button(label, () => lookUp(to, page.steps), { "aria-label": name, "aria-disabled": to < 1 || to > total, "data-repeats": true });
    fill(
      bar,
      h("b", {}, "Solutions booklet"),
      typed,
      button("Look it up", () => lookUp(Number(typed.value)), { primary: true }),
      page && [
        turn("←", "Previous card", page.number - 1),
        turn("→", "Next card", page.number + 1),
        button("Step by step", () => lookUp(page.number, !page.steps), { "aria-pressed": page.steps }),
        button("Close", () => ui.send("shut").then(() => typed.focus())),
        h("span.dc-soft.bk-note", {}, page.note),
      ],
    );
    const solution = () =>
      h(".bk-leaf", {}, art(page.picture), h(".dc-stack", {}, h("p.dc-title", {}, page.title), page.lines.map((line) => h("p", {}, line))));
    fill(leaf, page ? !page.steps && solution() : [h("p.dc-soft", {}, about), problems.map((problem) => h("pre.dc-panel.dc-tip", {}, problem))]);
    if (page) ui.say(`${page.title}. ${page.lines.join(". ")}`);
  });
});
