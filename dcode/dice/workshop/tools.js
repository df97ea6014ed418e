// The tools beside the card. Each writes a statement's text, which Python then reads as if it were typed.
// `tool` holds what has been entered so far; `shop` is { state, dice, words, speaker, send, pick, redraw }.
import { h, art, button, filled } from "../../ui/base.js";
import { withArrows } from "../../ui/controls/arrows.js";
import { piece, pieces, ring, spoken, tokensOf } from "./pieces.js";
import { save } from "./shelf.js";

const SHAPES = {
  twoAcross: "A1 B1",
  twoDown: "A1 A2",
  topRight: "A1 B1 B2",
  topLeft: "A1 B1 A2",
  bottomLeft: "A1 A2 B2",
  bottomRight: "B1 A2 B2",
  threeAcross: "A1 B1 C1",
  block: "A1 B1 A2 B2",
};
const GRID = [..."1234"].flatMap((row) => [..."ABCD"].map((column) => column + row));

const key = (face, name, action, more = {}) => button(face, action, { "aria-label": name, "data-key": `key ${name}`, ...more });
const keys = (columns, ...buttons) => h(".ws-keys", { style: `--ws-columns:${columns}` }, buttons);
const FAST = { "data-repeats": true };
/** A question or a prompt, with its speaker. */
function heading(shop, text, name = "b") {
  const made = h(name, {}, text);
  made.prepend(shop.speaker(made, { key: `read ${text}` }));
  return made;
}
const finish = (shop) => button(shop.words.close, () => shop.pick(null));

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
  const ready = Object.entries(SHAPES).map(([name, text]) => key(thumb(text.split(" ")), shop.words[name], () => choose(text.split(" "))));
  const cells = GRID.map((square) => key(square, square, () => toggle(square), { "aria-pressed": squares.includes(square) }));
  return [
    tool.own ? [heading(shop, shop.words.tapSquares), withArrows(keys(4, cells))] : keys(4, ready),
    h(".dc-row", {},
      tool.own ? button(shop.words.done, () => shop.pick(nextGap(shop)), { primary: true, "data-key": "own" })
        : button(shop.words.anotherShape, () => shop.redraw({ own: true }), { "data-key": "own" }),
      !stuck && button(shop.words.rollAnswer, async () => (await shop.send("roll")) && shop.pick(null)),
      !stuck && !tool.own && button(filled(shop.words.dice, { number: shop.state.sides }), () => shop.pick({ kind: "sides", key: "sides" }), { "data-key": "sides" }),
      !tool.own && squares.length > 0 && finish(shop),
    ),
  ];
}

function sides(_, shop) {
  const { any_sides, sides: now, taken_out } = shop.state;
  const choose = async (number) => (await shop.send("sides", { number })) && shop.say(shop.state.taken_out || filled(shop.words.diceShow, { number }));
  return [
    heading(shop, shop.words.howManySides),
    keys(6, any_sides.map((n) => key(String(n), filled(shop.words.sides, { number: n }), () => choose(n), { "aria-pressed": n === now, "data-first": n === now }))),
    heading(shop, taken_out || filled(shop.words.diceShow, { number: now }), "p.dc-soft"),
    h(".dc-row", {}, button(shop.words.done, () => shop.pick(null), { primary: true })),
  ];
}

function sum(tool, shop) {
  const [first, second] = tool.pair;
  const part = shop.state.parts.find(({ pair }) => String(pair) === String(tool.pair));
  tool.sign ??= part?.sign ?? "?";
  tool.result ??= part?.result ?? "";
  const result = h("input.dc-input.ws-number", {
    "aria-label": filled(shop.words.result, { first, second }),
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
    key(sign === "?" ? [piece("?", shop), h("small", {}, spoken(sign, shop))] : piece(sign, shop), sign === "?" ? spoken(sign, shop) : filled(shop.words.printed, { sign: spoken(sign, shop) }), () => shop.redraw({ sign }), { "aria-pressed": tool.sign === sign }));
  return [
    h(".ws-chip.ws-line", {}, pieces(`${first} ${tool.sign} ${second} =`, shop), result),
    h(".ws-keys.ws-signs", {}, signs),
    keys(6,
      [..."12345"].map((digit) => key(digit, digit, () => enter((soFar) => soFar + digit), FAST)),
      key("⌫", shop.words.rubOut, () => shop.redraw({ result: tool.result.slice(0, -1), touched: true }), FAST),
      [..."67890"].map((digit) => key(digit, digit, () => enter((soFar) => soFar + digit), FAST)),
      key("±", shop.words.negative, () => shop.redraw({ result: tool.result.startsWith("-") ? tool.result.slice(1) : `-${tool.result}`, touched: true })),
    ),
    h(".dc-row", {},
      button(nextGap(shop, tool.pair) ? shop.words.next : shop.words.done, onward, { primary: true, "data-key": "onward" }),
      part ? takeOut(part, shop) : button(shop.words.noSum, () => shop.pick(nextGap(shop, tool.pair), { keep: false })),
    ),
  ];
}

const takeOut = (part, shop) => button(shop.words.takeOut, async () => (await shop.send("remove", { statement: part.text })) && shop.pick(null, { keep: false }));

function square(tool, shop) {
  const part = shop.state.parts.find((one) => one.square === tool.square);
  const then = (gesture, args) => async () => (await shop.send(gesture, args)) && shop.pick(null);
  const paints = shop.state.colours.map((colour) =>
    key(art(shop.dice[colour]), spoken(colour, shop), then("put", { statements: [`${tool.square} is ${colour}`] }), { "aria-pressed": part?.colour === colour }));
  return [
    heading(shop, filled(shop.words.whichDie, { square: tool.square })),
    keys(4, paints),
    h(".dc-row", {},
      button(shop.words.anyColour, then("remove", { statement: part?.text ?? "" })),
      button(shop.words.takeSquare, then("shape", { squares: shop.state.squares.filter((s) => s !== tool.square) })),
    ),
  ];
}

function clue(tool, shop) {
  const { part } = tool;
  const text = part?.text ?? "";
  const offered = Object.entries(shop.state.ready);
  tool.tab ??= offered.find(([, clues]) => clues.includes(text))?.[0];
  tool.tab ??= /^(use|no)/.test(text) ? "use" : /^signs/.test(text) ? "signs" : /[A-D]\d/.test(text) ? "other" : "compare";
  tool.lines ??= { [tool.tab]: tokensOf(text) };
  const put = async (statement) => (await shop.send("put", { statements: [statement], instead_of: part?.text })) && shop.pick(null, { keep: false });
  const ready = (statement) => h("button.ws-chip", { "aria-label": spoken(statement, shop), "data-key": statement, onclick: () => put(statement) }, pieces(statement, shop));
  const faces = Array.from({ length: shop.state.sides }, (_, n) => n + 1);
  const rings = (word) => keys(6, faces.map((n) => key(ring(word, n), spoken(`${word} ${n}`, shop), () => put(`${word} ${n}`))));
  const building = tool.tab === "compare" || tool.tab === "other";
  const line = (tool.lines[tool.tab] ??= []);
  const written = line.join(" ");
  const panels = {
    compare: () => speller(line, shop, [shop.state.colours, ["=", "<", ">", "!="]], [..."+-*/()"], shop.words.tapDice),
    use: () => [heading(shop, shop.words.useMeans), rings("use"), heading(shop, shop.words.noMeans), rings("no")],
    ...Object.fromEntries(offered.map(([tab, clues]) => [tab, () => h(".dc-row.ws-ready", {}, clues.map(ready))])),
    other: () => speller(line, shop, [shop.state.squares, ["?", "="]], [..."+-*/"], shop.words.longer),
  };
  tool.commit = () => !building || !line.length || shop.send("put", { statements: [written], instead_of: part?.text });
  return [
    h(".ws-tabs", {}, Object.keys(panels).map((tab) => button(shop.words[`tab ${tab}`] ?? shop.state.tabs[tab] ?? tab, () => shop.redraw({ tab }), { "aria-pressed": tab === tool.tab }))),
    panels[tool.tab](),
    h(".dc-row", {},
      building && button(part ? shop.words.changeIt : shop.words.addIt, () => put(written), { primary: true, "aria-disabled": !line.length }),
      part && takeOut(part, shop),
      button(shop.words.close, () => shop.pick(null, { keep: false })),
    ),
  ];
}

/** A line, and keys that add to it. Digits run together into one number. */
function speller(line, shop, main, signs, prompt) {
  const add = (token) => () => {
    if (/^\d$/.test(token) && /^\d+$/.test(line.at(-1) ?? "")) line.push(line.pop() + token);
    else line.push(token);
    shop.redraw();
    shop.say(spoken(line.join(" "), shop));
  };
  const tokenKey = (token) => key(piece(token, shop), spoken(token, shop), add(token), /^\d$/.test(token) ? FAST : {});
  const rub = key("⌫", shop.words.rubOut, () => (line.pop(), shop.redraw()), FAST);
  return [
    h(".ws-entry", {}, h(".ws-chip.ws-line", { role: "img", "aria-label": spoken(line.join(" "), shop) || prompt }, line.length ? line.map((token) => piece(token, shop)) : h("small", {}, prompt)), shop.speaker(spoken(line.join(" "), shop) || prompt, { key: "read the line" }), rub),
    h(".dc-row.ws-main", {}, main.map((group) => keys(group.length, group.map(tokenKey)))),
    h(".ws-keys.ws-small", {}, [..."1234567890", ...signs].map(tokenKey)),
  ];
}

export const TOOLS = { shape, sides, sum, square, clue, save };
