// The card being built. Each part of it is a button that picks up the tool for that part.
import { h, art } from "../../ui/base.js";
import { SIGN, pieces, spoken } from "./pieces.js";

const PITCH = 8; // from one square to the next, in em
const place = (square) => [square.charCodeAt(0) - 65, Number(square[1]) - 1];
const badge = (part) => (part?.badge ? h(`span.ws-badge.ws-${part.badge.replace(" ", "-")}`, {}, part.badge) : null);
const named = (part) => spoken(part.text) + (part.badge ? ` (${part.badge})` : "");

export function bench(state, dice, tool, pick, roll) {
  const tap = (key, next, label) => ({ "data-key": key, "aria-label": label, "aria-pressed": tool?.key === key, onclick: () => pick({ key, ...next }) });
  const chips = state.parts
    .filter((part) => !part.pair && part !== paint(state, part.square))
    .map((part) => h("button.ws-chip", tap(part.tool ? `${part.tool} chip` : `part ${part.text}`, { kind: part.tool ?? "clue", part }, named(part)), pieces(part.shown, dice), badge(part)));
  return [
    h(".ws-top", {},
      h("b", {}, state.title || (state.stuck ? "Your card from the box" : "Your card")),
      !state.stuck && state.squares.length > 0 && h("button.ws-ghost", { "aria-label": "Roll a new answer", "data-key": "roll", onclick: roll }, "Roll"),
      h("button.ws-ghost", tap("shape", { kind: "shape" }, "Shape"), "Shape"),
    ),
    state.squares.length ? sky(state, dice, tap) : h("p.ws-blank", {}, "Your card will appear here."),
    state.squares.length > 0 && h(".ws-clues", {}, chips, h("button.ws-chip.ws-add", tap("add", { kind: "clue" }, "Add a clue"), "+ Add a clue")),
  ];
}

const paint = (state, square) => square && state.parts.find((part) => part.square === square);

function sky(state, dice, tap) {
  const things = []; // each is [x, y, element], in steps of the grid
  const filled = new Set(state.squares.map((square) => String(place(square))));
  const links = [...state.parts.filter((part) => part.pair), ...state.gaps.map((pair) => ({ pair }))];
  for (const square of state.squares) {
    const part = paint(state, square);
    const label = part ? `Square ${named(part)}` : `Square ${square}`;
    const face = [part ? art(dice[part.colour]) : null, h("span.ws-tab", {}, square), badge(part)];
    things.push([...place(square), h("button.ws-square", tap(`square ${square}`, { kind: "square", square }, label), face)]);
    for (const link of links.filter(({ pair }) => pair[0] === square)) things.push(...calculation(link, filled, tap));
  }

  const [xs, ys] = [0, 1].map((axis) => things.map((thing) => thing[axis] * PITCH));
  const [left, top] = [Math.min(...xs) - 2.8, Math.min(...ys) - 3];
  const [width, height] = [Math.max(...xs) + 3 - left, Math.max(...ys) + 2.7 - top];
  for (const [x, y, element] of things) Object.assign(element.style, { left: `${x * PITCH - left}em`, top: `${y * PITCH - top}em` });
  const largest = height > 22 ? 13 : height > 12 ? 15 : 17;
  const size = `width:${width}em;height:${height}em;font-size:min(${largest}px,${100 / width}cqw,var(--ws-room,100vh)/${height})`;
  return h(".ws-sky", { style: `--ws-deep:${height};--ws-largest:${largest}px` }, h(".ws-grid", { style: size }, things.map((thing) => thing[2])));
}

/** The band, circle and result that join two squares; or a dotted circle where a calculation could go. */
function calculation(link, filled, tap) {
  const [[x, y], [endX, endY]] = link.pair.map(place);
  const [dx, dy] = [endX - x, endY - y];
  const label = link.text ? named(link) : `Add a calculation from ${link.pair.join(" to ")}`;
  const press = tap(`pair ${link.pair}`, { kind: "sum", pair: link.pair }, label);
  const middle = [x + dx / 2, y + dy / 2];
  if (!link.text) return [[...middle, h("button.ws-circle.ws-gap", press, "…")]];

  // The result goes after the second square, unless another square is there.
  const crowded = filled.has(String([endX + dx, endY + dy]));
  const reach = crowded ? 1 : dx && dy ? 1.5 : dx ? 1.6 : 1.5;
  const where = crowded ? [middle[0] + (dy ? 0.48 : 0), middle[1] + (dy ? 0 : 0.36)] : [x + dx * reach, y + dy * reach];
  const band = `width:${Math.hypot(dx, dy) * reach * PITCH + (crowded || !dx ? 3 : 4.1)}em;rotate:${Math.atan2(dy, dx)}rad`;
  const printed = link.sign !== "?";
  return [
    [x, y, h("span.ws-band", { style: band })],
    [...middle, h(printed ? "button.ws-circle.ws-printed" : "button.ws-circle", press, printed ? h("span", {}, SIGN[link.sign]) : null, badge(link))],
    [...where, h("span.ws-result", { onclick: press.onclick, "aria-hidden": true }, h("span", {}, `= ${link.result.replace("-", "−")}`))],
  ];
}
