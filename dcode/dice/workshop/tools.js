// The tools beside the card. Each writes a statement's text, which Python then reads as if it were typed.
// `tool` holds what has been entered so far; `shop` is { state, dice, send, pick, redraw }.
import { h, art, button } from "../../ui/base.js";
import { withArrows } from "../../ui/controls/arrows.js";
import { SAID, piece, pieces, ring, spoken, tokensOf } from "./pieces.js";
import { save } from "./shelf.js";

const SHAPES = {
  "Two across": "A1 B1",
  "Two down": "A1 A2",
  "Corner at top right": "A1 B1 B2",
  "Corner at top left": "A1 B1 A2",
  "Corner at bottom left": "A1 A2 B2",
  "Corner at bottom right": "B1 A2 B2",
  "Three across": "A1 B1 C1",
  "Four in a block": "A1 B1 A2 B2",
};
const GRID = [..."1234"].flatMap((row) => [..."ABCD"].map((column) => column + row));

const key = (face, name, action, more = {}) => button(face, action, { "aria-label": name, "data-key": `key ${name}`, ...more });
const keys = (columns, ...buttons) => h(".ws-keys", { style: `--ws-columns:${columns}` }, buttons);
const FAST = { "data-repeats": true };
const heading = (words) => h("b", {}, words);
const finish = (shop) => button("Close", () => shop.pick(null));

/** Moves on to the next row or column that has no calculation. A diagonal is rare, so it waits to be tapped. */
function nextGap(shop, after) {
  const straight = shop.state.gaps.filter(([a, b]) => a[0] === b[0] || a[1] === b[1]);
  const pair = straight.find((gap) => !after || order(gap) > order(after));
  return pair ? { kind: "sum", pair, key: `pair ${pair}` } : null;
}
const order = ([a, b]) => `${a[1] === b[1] ? 0 : a[0] === b[0] ? 1 : 2}${a[1]}${a[0]}`;

function shape(tool, shop) {
  const { squares, stuck } = shop.state;
  const choose = async (chosen) => (await shop.send("shape", { squares: chosen })) && shop.pick(nextGap(shop));
  const toggle = (square) => shop.send("shape", { squares: squares.includes(square) ? squares.filter((s) => s !== square) : [...squares, square] });
  const thumb = (chosen) => h("span.ws-thumb", {}, chosen.map((s) => h("i", { style: `grid-area:${s[1]}/${s.charCodeAt(0) - 64}` })));
  const ready = Object.entries(SHAPES).map(([name, text]) => key(thumb(text.split(" ")), name, () => choose(text.split(" "))));
  const cells = GRID.map((square) => key(square, square, () => toggle(square), { "aria-pressed": squares.includes(square) }));
  return [
    tool.own ? [heading("Tap up to four squares"), withArrows(keys(4, cells))] : keys(4, ready),
    h(".dc-row", {},
      tool.own ? button("Done", () => shop.pick(nextGap(shop)), { primary: true, "data-key": "own" })
        : button("Another shape", () => shop.redraw({ own: true }), { "data-key": "own" }),
      !stuck && button("Roll an answer", async () => (await shop.send("roll")) && shop.pick(null)),
      !stuck && !tool.own && button(`Dice: 1 to ${shop.state.sides}`, () => shop.pick({ kind: "sides", key: "sides" }), { "data-key": "sides" }),
      !tool.own && squares.length > 0 && finish(shop),
    ),
  ];
}

function sides(_, shop) {
  const { any_sides, sides: now, taken_out } = shop.state;
  const choose = async (number) => (await shop.send("sides", { number })) && shop.say(shop.state.taken_out || `The dice show 1 to ${number}.`);
  return [
    heading("How many sides do the dice have?"),
    keys(6, any_sides.map((n) => key(String(n), `${n} sides`, () => choose(n), { "aria-pressed": n === now, "data-first": n === now }))),
    h("p.dc-soft", {}, taken_out || `The dice show 1 to ${now}.`),
    h(".dc-row", {}, button("Done", () => shop.pick(null), { primary: true })),
  ];
}

function sum(tool, shop) {
  const [first, second] = tool.pair;
  const part = shop.state.parts.find(({ pair }) => String(pair) === String(tool.pair));
  tool.sign ??= part?.sign ?? "?";
  tool.result ??= part?.result ?? "";
  const result = h("input.dc-input.ws-number", {
    "aria-label": `Result of ${first} and ${second}`,
    "data-key": "result",
    "data-first": true,
    inputmode: "none", // the keys below take the place of a tablet's own
    autocomplete: "off",
    maxlength: 4,
    value: tool.result,
    oninput: () => Object.assign(tool, { result: result.value, touched: true }),
    onfocus: () => (tool.touched ? result.setSelectionRange(4, 4) : result.select()),
    onkeydown: (event) => event.key === "Enter" && onward(),
  });
  const enter = (change) => shop.redraw({ result: change(tool.touched ? tool.result : "").slice(0, 4), touched: true });
  // Tapping another part of the card keeps what was entered here.
  tool.commit = () => !tool.result.trim() || shop.send("put", { statements: [`${first} ${tool.sign} ${second} = ${tool.result}`], instead_of: part?.text });
  const onward = async () => (await tool.commit()) && shop.pick(nextGap(shop, tool.pair), { keep: false });
  const signs = [..."?+-*/"].map((sign) =>
    key(sign === "?" ? [piece("?", {}), h("small", {}, "white die")] : piece(sign, shop.dice), sign === "?" ? SAID[sign] : `printed ${SAID[sign]}`, () => shop.redraw({ sign }), { "aria-pressed": tool.sign === sign }));
  return [
    h(".ws-chip.ws-line", {}, pieces(`${first} ${tool.sign} ${second} =`, shop.dice), result),
    h(".ws-keys.ws-signs", {}, signs),
    keys(6,
      [..."12345"].map((digit) => key(digit, digit, () => enter((soFar) => soFar + digit), FAST)),
      key("⌫", "Rub out", () => shop.redraw({ result: tool.result.slice(0, -1), touched: true }), FAST),
      [..."67890"].map((digit) => key(digit, digit, () => enter((soFar) => soFar + digit), FAST)),
      key("±", "Positive or negative", () => shop.redraw({ result: tool.result.startsWith("-") ? tool.result.slice(1) : `-${tool.result}`, touched: true })),
    ),
    h(".dc-row", {},
      button(nextGap(shop, tool.pair) ? "Next →" : "Done", onward, { primary: true, "data-key": "onward" }),
      part ? takeOut(part, shop) : button("No calculation here", () => shop.pick(nextGap(shop, tool.pair), { keep: false })),
    ),
  ];
}

const takeOut = (part, shop) => button("Take it out", async () => (await shop.send("remove", { statement: part.text })) && shop.pick(null, { keep: false }));

function square(tool, shop) {
  const part = shop.state.parts.find((one) => one.square === tool.square);
  const then = (gesture, args) => async () => (await shop.send(gesture, args)) && shop.pick(null);
  const paints = shop.state.colours.map((colour) =>
    key(art(shop.dice[colour]), colour, then("put", { statements: [`${tool.square} is ${colour}`] }), { "aria-pressed": part?.colour === colour }));
  return [
    heading(`Which die must go on ${tool.square}?`),
    keys(4, paints),
    h(".dc-row", {},
      button("Any colour", then("remove", { statement: part?.text ?? "" })),
      button("Take the square away", then("shape", { squares: shop.state.squares.filter((s) => s !== tool.square) })),
    ),
  ];
}

function clue(tool, shop) {
  const { part } = tool;
  const text = part?.text ?? "";
  const offered = Object.entries(shop.state.ready);
  tool.tab ??= offered.find(([, clues]) => clues.includes(text))?.[0];
  tool.tab ??= /^(use|no)/.test(text) ? "Use or no" : /^signs/.test(text) ? "Signs" : /[A-D]\d/.test(text) ? "Other" : "Compare";
  tool.lines ??= { [tool.tab]: tokensOf(text) };
  const put = async (statement) => (await shop.send("put", { statements: [statement], instead_of: part?.text })) && shop.pick(null, { keep: false });
  const ready = (statement) => h("button.ws-chip", { "aria-label": spoken(statement), "data-key": statement, onclick: () => put(statement) }, pieces(statement, shop.dice));
  const faces = Array.from({ length: shop.state.sides }, (_, n) => n + 1);
  const rings = (word) => keys(6, faces.map((n) => key(ring(word, n), `${word} ${n}`, () => put(`${word} ${n}`))));
  const building = tool.tab === "Compare" || tool.tab === "Other";
  const line = (tool.lines[tool.tab] ??= []);
  const written = line.join(" ");
  const panels = {
    Compare: () => speller(line, shop, [shop.state.colours, ["=", "<", ">", "!="]], [..."+-*/()"], "Tap dice, signs and numbers"),
    "Use or no": () => [heading("Use: a die shows it"), rings("use"), heading("No: no die shows it"), rings("no")],
    ...Object.fromEntries(offered.map(([tab, clues]) => [tab, () => h(".dc-row.ws-ready", {}, clues.map(ready))])),
    Other: () => speller(line, shop, [shop.state.squares, ["?", "="]], [..."+-*/"], "A longer calculation, or one with a printed number"),
  };
  tool.commit = () => !building || !line.length || shop.send("put", { statements: [written], instead_of: part?.text });
  return [
    h(".ws-tabs", {}, Object.keys(panels).map((tab) => button(tab, () => shop.redraw({ tab }), { "aria-pressed": tab === tool.tab }))),
    panels[tool.tab](),
    h(".dc-row", {},
      building && button(part ? "Change it" : "Add it", () => put(written), { primary: true, "aria-disabled": !line.length }),
      part && takeOut(part, shop),
      button("Close", () => shop.pick(null, { keep: false })),
    ),
  ];
}

/** A line, and keys that add to it. Digits run together into one number. */
function speller(line, shop, main, signs, prompt) {
  const add = (token) => () => {
    if (/^\d$/.test(token) && /^\d+$/.test(line.at(-1) ?? "")) line.push(line.pop() + token);
    else line.push(token);
    shop.redraw();
    shop.say(spoken(line.join(" ")));
  };
  const tokenKey = (token) => key(piece(token, shop.dice), SAID[token] ?? token, add(token), /^\d$/.test(token) ? FAST : {});
  const rub = key("⌫", "Rub out", () => (line.pop(), shop.redraw()), FAST);
  return [
    h(".ws-entry", {}, h(".ws-chip.ws-line", { role: "img", "aria-label": spoken(line.join(" ")) || prompt }, line.length ? line.map((token) => piece(token, shop.dice)) : h("small", {}, prompt)), rub),
    h(".dc-row.ws-main", {}, main.map((group) => keys(group.length, group.map(tokenKey)))),
    h(".ws-keys.ws-small", {}, [..."1234567890", ...signs].map(tokenKey)),
  ];
}

export const TOOLS = { shape, sides, sum, square, clue, save };
