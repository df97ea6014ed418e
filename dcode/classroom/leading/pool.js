// The class's pooled data, for the desk, the projector and pupils' pages alike.

import { art, h } from "../../ui/base.js";

function drawBars(bars) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  const bar = ([label, count]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", dir: "auto" }, label),
      h("td", {}, h("span", { style: `--part: ${count / most}` }), h("b", {}, count.toLocaleString("en-GB"))),
    );
  return h("table.dc-bars", {}, h("tbody", {}, bars.map(bar)));
}

function drawWays(ways) {
  const way = ([picture, finders]) => h("li", {}, art(picture), h("small", {}, `found by ${finders}`));
  return h("ul.dc-ways-found", { "data-many": ways.length > 16 }, ways.map(way));
}

export function drawPool({ title, summary, picture, bars, ways }, heading) {
  return h(
    ".dc-pool",
    {},
    heading ? h(heading, { dir: "auto" }, title) : null,
    picture ? art(picture) : null,
    bars?.length ? drawBars(bars) : null,
    ways?.length ? drawWays(ways) : null,
    h("p.dc-pool-summary", {}, summary),
  );
}
