import { widget, h, fill, art, button } from "../../ui/base.js";
import { carried } from "../../ui/carried.js";
import { cardPieces } from "../draw/card_aloud.js";

export default widget("dcode-booklet", (ui) => {
  const { words } = ui;
  const left = carried(ui, () => ({ typed: typed.value }));
  const bar = h(".dc-row");
  const leaf = h(".dc-stack.bk-page", { tabindex: 0 });
  const steps = ui.slot("steps");
  fill(ui.body, bar, leaf, steps);
  const lookUp = (number, steps = false) => ui.send("look_up", { number, steps });
  const typed = h("input.dc-input", {
    "aria-label": words.number,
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
      h("b", {}, words.title),
      typed,
      button(words.look_up, () => lookUp(Number(typed.value)), { primary: true }),
      page && [
        turn("←", words.previous, page.number - 1),
        turn("→", words.next, page.number + 1),
        button(words.steps, () => lookUp(page.number, !page.steps), { "aria-pressed": page.steps }),
        button(words.close, () => ui.send("shut").then(() => typed.focus())),
        h("span.dc-soft.bk-note", {}, page.note),
      ],
    );
    const solution = () => {
      const [drawn, lines] = [art(page.picture), page.lines.map((line) => h("p", {}, line))];
      const card = ui.speaker(() => cardPieces(drawn, page.card_aloud), { card: true });
      lines[0].prepend(ui.speaker(lines, { onArrival: true }));
      return h(".bk-leaf", {}, drawn, h(".dc-stack", {}, h("p.dc-title", {}, card, page.title), lines));
    };
    fill(leaf, page ? !page.steps && solution() : [h("p.dc-soft", {}, ui.speaker(about, { onArrival: true }), about), problems.map((problem) => h("pre.dc-panel.dc-tip", {}, problem))]);
    if (page) ui.say(`${page.title}. ${page.lines.join(". ")}`, { aloud: !page.steps });
  });
  typed.value = left.typed ?? typed.value;
});
