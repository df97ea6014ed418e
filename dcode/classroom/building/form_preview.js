// One screen as a pupil sees it, with Back and Next.

import { art, button, fill, h, table } from "../../ui/base.js";
import { whenChanged } from "./form_boxes.js";

export function previewPane(ui) {
  const slots = {};
  const draw = {
    heading: (words) => h("h3.dc-title", {}, words),
    text: (words) => (words ? h("p.lb-as-typed", {}, words) : null),
    runs: (runs) =>
      h(
        "p",
        {},
        runs.map(([tag, words]) => h(tag, {}, words)),
      ),
    rows: ([header, ...rows]) => table(header, rows, "A table"),
    code: (words) => h("pre.dc-panel.lb-as-typed", {}, words),
    picture: (svg) => h("div", {}, art(svg)),
    aside: (words) => h("p.dc-panel.dc-tip.lb-as-typed", {}, words),
    slot(name) {
      slots[name] ??= ui.slot(name);
      return slots[name];
    },
  };
  const [bar, page] = [h(".dc-row"), h(".dc-stack.lb-page")];
  const pane = h(".dc-stack.lb-preview", {}, bar, page);
  ui.watch("state", ({ preview, screens, place }) => {
    pane.hidden = !preview;
    if (!preview) return;
    const go = (label, to) => {
      const screen = screens[to]?.id;
      return button(label, () => ui.send("choose", { screen, preview: true }), { "aria-disabled": !screen });
    };
    fill(
      bar,
      button("Back to the form", () => ui.send("choose", { screen: screens[place].id }), { primary: true }),
      h("span.dc-soft.lb-grow", {}, `Screen ${place + 1} of ${screens.length}. Nothing you do here is saved.`),
      go("Back", place - 1),
      go("Next", place + 1),
    );
    const blocks = preview.flatMap(Object.entries);
    whenChanged(page, blocks, () =>
      fill(
        page,
        blocks.map(([kind, value]) => draw[kind](value)),
      ),
    );
  });
  return pane;
}
