// The card being built. Each part of it is a button that picks up the tool for that part.
import { h, art, filled as worded } from "../../ui/base.js";
import { SIGN, pieces, spoken } from "./pieces.js";

const PITCH = 8; // from one square to the next, in em
const place = (square) => [square.charCodeAt(0) - 65, Number(square[1]) - 1];
const badge = (part, words) => (part?.badge ? h(`span.ws-badge.ws-${part.badge.replace(" ", "-")}`, {}, words[`badge ${part.badge}`]) : null);
const named = (part, shop) => spoken(part.text, shop) + (part.badge ? ` (${shop.words[`badge ${part.badge}`]})` : "");

export function bench(shop, tool, roll) {
  const { state, words, pick } = shop;
  const drawn = new Map(); // each part's element, to be lit while it is read
  const tap = (key, next, label) => ({ "data-key": key, "aria-label": label, "aria-pressed": tool?.key === key, onclick: () => pick({ key, ...next }) });
  const chips = state.parts
    .filter((part) => !part.pair && part !== paint(state, part.square))
    .map((part) => noted(drawn, part, h("button.ws-chip", tap(part.tool ? `${part.tool} chip` : `part ${part.text}`, { kind: part.tool ?? "clue", part }, named(part, shop)), pieces(part.shown, shop), badge(part, words))));
  const lines = () => state.parts.map((part) => ({ text: part.aloud, nodes: drawn.get(part) }));
  return [
    h(".ws-top", {},
      state.parts.length > 0 && shop.speaker(lines, { card: true, key: "read the card" }),
      h("b", {}, state.title || (state.stuck ? words.fromTheBox : words.yourCard)),
      !state.stuck && state.squares.length > 0 && h("button.ws-ghost", { "aria-label": words.rollAgain, "data-key": "roll", onclick: roll }, words.roll),
      h("button.ws-ghost", tap("shape", { kind: "shape" }, words.shape), words.shape),
    ),
    state.squares.length ? sky(shop, tap, drawn) : h("p.ws-blank", {}, words.blank),
    state.squares.length > 0 && h(".ws-clues", {}, chips, h("button.ws-chip.ws-add", tap("add", { kind: "clue" }, words.addClue), `+ ${words.addClue}`)),
  ];
}

const paint = (state, square) => square && state.parts.find((part) => part.square === square);

function noted(drawn, part, element) {
  drawn.set(part, [...(drawn.get(part) ?? []), element]);
  return element;
}

function sky(shop, tap, drawn) {
  const { state, dice, words } = shop;
  const things = []; // each is [x, y, element], in steps of the grid
  const filled = new Set(state.squares.map((square) => String(place(square))));
  const links = [...state.parts.filter((part) => part.pair), ...state.gaps.map((pair) => ({ pair }))];
  for (const square of state.squares) {
    const part = paint(state, square);
    const label = worded(words.square, { square: part ? named(part, shop) : square });
    const face = [part ? art(dice[part.colour]) : null, h("span.ws-tab", {}, square), badge(part, words)];
    things.push([...place(square), noted(drawn, part, h("button.ws-square", tap(`square ${square}`, { kind: "square", square }, label), face))]);
    for (const link of links.filter(({ pair }) => pair[0] === square)) things.push(...calculation(link, filled, tap, shop, drawn));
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
function calculation(link, filled, tap, shop, drawn) {
  const [[x, y], [endX, endY]] = link.pair.map(place);
  const [dx, dy] = [endX - x, endY - y];
  const label = link.text ? named(link, shop) : worded(shop.words.addSum, { first: link.pair[0], second: link.pair[1] });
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
    [x, y, noted(drawn, link, h("span.ws-band", { style: band }))],
    [...middle, h(printed ? "button.ws-circle.ws-printed" : "button.ws-circle", press, printed ? h("span", {}, SIGN[link.sign]) : null, badge(link, shop.words))],
    [...where, h("span.ws-result", { onclick: press.onclick, "aria-hidden": true }, h("span", {}, `= ${link.result.replace("-", "−")}`))],
  ];
}
