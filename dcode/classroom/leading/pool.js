// The class's pooled data, for the desk, the projector and pupils' pages alike.

import { art, filled, h } from "../../ui/base.js";

function drawBars(bars, words) {
  const written = (count) => count.toLocaleString("en-GB").replaceAll(",", words.thousands);
  const most = Math.max(1, ...bars.map(([, count]) => count));
  const bar = ([label, count]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", dir: "auto" }, label),
      h("td", {}, h("span", { style: `--part: ${count / most}` }), h("b", {}, written(count))),
    );
  return h("table.dc-bars", {}, h("tbody", {}, bars.map(bar)));
}

function drawWays(ways, words) {
  const way = ([picture, number]) => h("li", {}, art(picture), h("small", {}, filled(words.found, { number })));
  return h("ul.dc-ways-found", { "data-many": ways.length > 16 }, ways.map(way));
}

export function drawPool({ title, summary, picture, bars, ways, words }, heading) {
  return h(
    ".dc-pool",
    {},
    heading ? h(heading, { dir: "auto" }, title) : null,
    picture ? art(picture) : null,
    bars?.length ? drawBars(bars, words) : null,
    ways?.length ? drawWays(ways, words) : null,
    h("p.dc-pool-summary", {}, summary),
  );
}
