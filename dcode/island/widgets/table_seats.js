// Each player's place at the table: their stones, their hand, and their Codes! button.

import { h, fill, filled, art, button } from "../../ui/base.js";

const MOST_SOCKETS = 10;

export function seats(element, ui, fixed, state, call) {
  element.dataset.seats = state.seats.length;
  fill(element, state.seats.map((seat, n) => place(ui, fixed, state, seat, n, call)));
}

function place(ui, fixed, state, seat, n, call) {
  const calling = state.caller === n;
  const badge = seat.won ? ui.words.winner : seat.dealer && ui.words.dealer;
  const peek = { "aria-pressed": seat.peek, "aria-label": filled(ui.words.peekFor, seat), "data-key": `peek ${n}` };
  return h(
    ".tt-seat",
    { role: "group", "aria-label": seat.name, "data-calling": calling, "data-won": seat.won },
    h(".tt-who", {}, h("b", {}, seat.name), badge && h("span.tt-badge", {}, badge)),
    h(".tt-loot", {}, stones(ui, fixed, seat.stones, state.target), kept(ui, fixed, seat)),
    h(".tt-hand", {}, seat.hand.map((_, at) => card(ui, fixed, state, n, at, call))),
    h(
      ".tt-foot",
      {},
      calling && state.phase === "choosing" ? sum(ui, state, seat) : caller(ui, fixed, seat, n, call),
      seat.peek !== null && button(ui.words.peek, () => ui.send("peek", { seat: n }), peek),
    ),
  );
}

function stones(ui, fixed, have, target) {
  const sockets = target > MOST_SOCKETS ? [true] : Array.from({ length: target }, (_, n) => n < have);
  return h(
    ".tt-stones",
    { role: "img", "aria-label": filled(ui.words.stones, { have, target }) },
    sockets.map((full) => (full ? art(fixed.icons.stone) : h("i"))),
    h("b", {}, `${have}`),
  );
}

const kept = (ui, fixed, seat) => [
  seat.kept.map((thing) => h("span.tt-kept", { role: "img", "aria-label": ui.words[thing], title: ui.words[thing] }, art(fixed.icons[thing]))),
  seat.owes > 0 && h("span.tt-badge", {}, filled(ui.words.owes, { stones: seat.owes })),
];

function card(ui, fixed, state, n, at, call) {
  const value = state.seats[n].hand[at];
  const name = value === null ? filled(ui.words.faceDown, { place: at + 1 }) : value === 0 ? fixed.keyName : filled(ui.words.digit, { digit: value });
  const face = art(value === null ? fixed.back : fixed.digits[value]);
  const pick = () => ui.send("pick", { place: at });
  if (state.caller !== n || !state.seats[n].key) {
    // Children tap a card before they think of calling. While a call can cost nothing, the tap makes it.
    const onclick = async () => {
      if (state.phase !== "open") return;
      if (!state.seats[n].mayCall || state.turned || value === null) return pick(); // says what to do first
      await call(n);
      if (ui.model.get("state").caller === n) pick();
    };
    return h(".tt-card", { role: "img", "aria-label": name, "data-once": true, onclick }, face);
  }
  const attributes = { "aria-label": name, "aria-pressed": state.picked.includes(at), "data-key": `card ${at}` };
  return h("button.tt-card", { ...attributes, onclick: pick }, face);
}

function caller(ui, fixed, seat, n, call) {
  if (!seat.key) return h("p.dc-soft.tt-computer", {}, art(fixed.icons[seat.kind] ?? fixed.icons.key), ui.words.computer);
  const attributes = { "aria-disabled": !seat.mayCall, "aria-label": filled(ui.words.callFor, seat), "aria-keyshortcuts": seat.key };
  const shout = button([ui.words.call, h("kbd", {}, seat.key)], () => call(n), { ...attributes, "data-key": `call ${n}` });
  shout.classList.add("tt-call");
  return shout;
}

/** The picked cards as a sum. The product is the player's to work out. */
function sum(ui, state, seat) {
  const picked = state.picked.map((at) => seat.hand[at] ?? "?");
  if (picked[0] === 0) return h("p.tt-sum", {}, ui.words.anyChest);
  const [a = "☐", b = state.turned ?? "☐"] = picked;
  return h("p.tt-sum", {}, `${a} × ${b} = ?`);
}
