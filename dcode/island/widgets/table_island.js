// The island with its ten piles of chests, and beside it the draw pile and the latest find.

import { h, fill, filled, set, art } from "../../ui/base.js";

/** The piles stay in the page between moves, so that a chest goes on opening while play goes on. */
export function island(ui, fixed) {
  const piles = Array.from({ length: 10 }, (_, pile) => {
    const code = h("span.tt-code");
    const pairs = h("span.tt-pairs");
    const left = h("span.tt-left");
    const onclick = () => ui.send("try_chest", { pile });
    const chest = h("button.tt-chest", { onclick }, art(fixed.icons.chest), code, left);
    const burst = h("div", { "aria-hidden": true });
    return { code, pairs, left, chest, burst, element: h(".tt-pile", {}, chest, pairs, burst) };
  });
  const palms = [0, 1].map(() => h(".tt-palm", {}, art(fixed.icons.palm)));
  let played;
  return {
    element: h(".tt-island", { role: "group", "aria-label": ui.words.chests }, piles.map((pile) => pile.element), palms),
    draw(state, mapped) {
      state.piles.forEach(({ code, left }, n) => {
        const pile = piles[n];
        const shown = state.phase === "paused" && code ? "?" : code;
        fill(pile.code, shown && `${shown}`);
        fill(pile.left, Array.from({ length: Math.min(left, 6) }, () => h("i")));
        fill(pile.pairs, mapped && fixed.pairs[shown]?.map((pair) => h("span", {}, pair)));
        set(pile.chest, "data-code", shown);
        set(pile.chest, "data-long", shown >= 100);
        set(pile.chest, "disabled", !code);
        set(pile.chest, "aria-label", code ? filled(ui.words.chest, { code: shown, left }) : ui.words.emptyPile);
      });
      const id = `${state.game} ${state.shown?.id}`;
      if (state.shown?.thing && played !== undefined && id !== played) {
        const opening = h(".tt-burst", {}, art(fixed.icons["open chest"]), art(fixed.icons[state.shown.thing]));
        fill(piles[state.shown.pile].burst, opening);
      }
      played = id;
    },
  };
}

/** The draw pile, and next to it whatever everyone should be looking at. */
export function stage(element, ui, fixed, state, turn) {
  const { shown, turned } = state;
  const id = `${state.game} ${state.log.length} ${state.drawPile} ${shown?.id} ${turned}`;
  if (element.dataset.id === id) return;
  element.dataset.id = id;
  let latest = place(h(".tt-blank"), ui.words.noneTurned);
  if (turned) latest = place(h(".tt-flip", {}, art(fixed.digits[turned])), ui.words.turned);
  else if (shown?.thing) latest = place(h(".tt-flip", {}, art(fixed.cards[shown.thing])), ui.words.found);
  else if (shown?.fact) {
    const [sum, product] = shown.fact.split(" = ");
    const card = h(".tt-flip.tt-wrong", {}, h("span", {}, `${sum} =`), h("b", {}, product), h("span", {}, filled(ui.words.not, shown)));
    latest = place(card, ui.words.locked);
  }
  const pile = place(art(fixed.back), filled(ui.words.toDraw, { cards: state.drawPile }));
  set(pile, "data-once", true);
  pile.onclick = turn; // the button in the bar does the same from the keyboard
  fill(element, pile, latest);
}

const place = (card, caption) => h(".tt-place", {}, card, h("p", {}, caption));
