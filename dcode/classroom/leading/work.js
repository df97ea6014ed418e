// One pupil's dice, answer or proof, for the wall and the projector alike.

import { art, h } from "../../ui/base.js";

export function drawWork({ words, picture, lines, ways }) {
  const length = words.length <= 12 ? "short" : words.length > 300 ? "long" : "usual";
  const listed = (tag, items) =>
    items.length > 0 &&
    h(
      tag,
      {},
      items.map((item) => h("li", {}, item)),
    );
  return h(
    ".dc-work",
    {},
    picture ? art(picture) : null,
    words ? h("p", { dir: "auto", "data-length": length }, words) : null,
    listed(picture ? "ol" : "ul.dc-work-lines", lines),
    listed("ul.dc-work-ways", ways.map(art)),
  );
}
