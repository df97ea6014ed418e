// Prints a whole proof from the browser, so it works on every route. While the page is there, it alone prints.

import { art, h } from "../../ui/base.js";

/** On a screen, `speakerFor(line, index)` gives each step its speaker. */
export function proofList({ lines }, speakerFor) {
  const item = ([why, so, then]) => h("li", {}, `${why} `, h("b", {}, so), then && ` ${then}`);
  const items = lines.map(item);
  if (speakerFor) for (const [index, line] of items.entries()) line.prepend(speakerFor(line, index));
  return h("ol", {}, items);
}

export function printProof(state, signal) {
  const { heading, star, card, ending } = state.page;
  const page = h(
    ".pf-page",
    {},
    h("header", {}, h("h1", {}, heading), art(star)),
    h("figure", {}, art(card)),
    state.given && h("p", {}, state.given),
    proofList(state),
    h("p", {}, h("b", {}, ending)),
  );
  document.querySelector(".pf-page")?.remove();
  document.body.append(page);
  // A tablet goes on laying out its preview after `afterprint`, so the page stays until the next touch or key.
  const remove = () => page.remove();
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, remove, { once: true, capture: true, signal });
  signal.addEventListener("abort", remove, { once: true });
  window.print();
}
