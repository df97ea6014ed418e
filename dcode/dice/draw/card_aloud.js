// Reads a drawn card aloud, clue by clue, and rings each clue while it is read.

/** A card's speaker. `drawn()` gives the card's <svg>, and `lines()` what Python's `card_aloud` gave for it. */
export function cardSpeaker(ui, drawn, lines, options = {}) {
  const made = ui.speaker(() => cardPieces(drawn(), lines()), { card: true, key: "read the card", ...options });
  made.classList.add("dc-card-speaker");
  return made;
}

/** What a speaker reads. The rings join the picture only now, so any drawing of the card will do. */
export function cardPieces(svg, lines) {
  const rings = svg?.querySelectorAll(":scope > .dc-ring") ?? [];
  return lines.map(({ text, ring }, index) => {
    if (svg && !rings.length) svg.insertAdjacentHTML("beforeend", `<g class="dc-ring">${ring}</g>`);
    return { text, nodes: svg ? [rings[index] ?? svg.lastElementChild] : [] };
  });
}
