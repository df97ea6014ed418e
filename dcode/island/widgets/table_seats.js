// Each player's place at the table: their stones, their hand, and their Codes! button.

import { h, fill, art, button } from "../../ui/base.js";

const MOST_SOCKETS = 10;

export function seats(element, ui, fixed, state, call) {
  element.dataset.seats = state.seats.length;
  fill(element, state.seats.map((seat, n) => place(ui, fixed, state, seat, n, call)));
}

function place(ui, fixed, state, seat, n, call) {
  const calling = state.caller === n;
  const badge = seat.won ? "Winner!" : seat.dealer && "Dealer";
  const peek = { "aria-pressed": seat.peek, "aria-label": `Peek: ${seat.name}`, "data-key": `peek ${n}` };
  return h(
    ".tt-seat",
    { role: "group", "aria-label": seat.name, "data-calling": calling, "data-won": seat.won },
    h(".tt-who", {}, h("b", {}, seat.name), badge && h("span.tt-badge", {}, badge)),
    h(".tt-loot", {}, stones(fixed, seat.stones, state.target), kept(fixed, seat)),
    h(".tt-hand", {}, seat.hand.map((_, at) => card(ui, fixed, state, n, at, call))),
    h(
      ".tt-foot",
      {},
      calling && state.phase === "choosing" ? sum(state, seat) : caller(fixed, seat, n, call),
      seat.peek !== null && button("Peek", () => ui.send("peek", { seat: n }), peek),
    ),
  );
}

function stones(fixed, have, target) {
  const sockets = target > MOST_SOCKETS ? [true] : Array.from({ length: target }, (_, n) => n < have);
  return h(
    ".tt-stones",
    { role: "img", "aria-label": `${have} of ${target} stones` },
    sockets.map((full) => (full ? art(fixed.icons.stone) : h("i"))),
    h("b", {}, `${have}`),
  );
}

const kept = (fixed, seat) => [
  seat.kept.map((thing) => h("span.tt-kept", { role: "img", "aria-label": thing, title: thing }, art(fixed.icons[thing]))),
  seat.owes > 0 && h("span.tt-badge", {}, `Owes ${seat.owes}`),
];

function card(ui, fixed, state, n, at, call) {
  const value = state.seats[n].hand[at];
  const name = value === null ? `Face-down card ${at + 1}` : value === 0 ? "Key" : `Digit ${value}`;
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

function caller(fixed, seat, n, call) {
  if (!seat.key) return h("p.dc-soft.tt-computer", {}, art(fixed.icons[seat.kind] ?? fixed.icons.key), "Computer");
  const attributes = { "aria-disabled": !seat.mayCall, "aria-label": `Codes! ${seat.name}`, "aria-keyshortcuts": seat.key };
  const shout = button(["Codes!", h("kbd", {}, seat.key)], () => call(n), { ...attributes, "data-key": `call ${n}` });
  shout.classList.add("tt-call");
  return shout;
}

/** The picked cards as a sum. The product is the player's to work out. */
function sum(state, seat) {
  const picked = state.picked.map((at) => seat.hand[at] ?? "?");
  if (picked[0] === 0) return h("p.tt-sum", {}, "Any chest");
  const [a = "☐", b = state.turned ?? "☐"] = picked;
  return h("p.tt-sum", {}, `${a} × ${b} = ?`);
}
