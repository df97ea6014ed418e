// The projector's window. It is sent only what the teacher has chosen, and never a name or a note.

import { art, fill, h } from "../../../ui/base.js";
import { drawPool } from "../../leading/pool.js";
import { drawWork } from "../../leading/work.js";

const EVERY_MS = 500;
const ENDED_AFTER = 6; // looks with no answer

function work({ title, card, works }) {
  const one = (shown, n) => h(".pj-work", {}, h("b.pj-letter", {}, String.fromCharCode(65 + n)), drawWork(shown));
  return [
    h(".pj-question", {}, card ? art(card) : null, h("h1", { dir: "auto" }, title)),
    h(".pj-works", { "data-count": works.length }, works.map(one)),
  ];
}

function secret({ words, whole, solved, goal }) {
  const letter = ([shown, share]) => h("span.pj-tile", { style: `--share: ${share}` }, shown);
  const covered = words.map((word) => h("span.pj-word", {}, word.map(letter)));
  const size = Math.min(
    8,
    36 / Math.sqrt(words.flat().length + words.length),
    70 / Math.max(...words.map((word) => word.length)),
  );
  return [
    h("h1", {}, whole ? "We decoded it!" : "Decode it together"),
    h(whole ? "p.pj-message.pj-whole" : "p.pj-message", { dir: "auto", style: `--size: ${size}vw` }, whole || covered),
    h("progress", { value: solved, max: goal, "aria-label": "Cards solved" }),
    h("p.pj-score", {}, `Our class has solved ${solved} of ${goal} cards.`),
  ];
}

const SHOWS = {
  work,
  secret,
  pool: ({ pool }) => drawPool(pool, "h1"),
  ended: () => h("h1", {}, "This class has ended"),
};

let [last, failures] = ["", 0];

function draw(text) {
  if (text === last) return;
  last = text;
  const shown = JSON.parse(text);
  document.body.dataset.show = shown.show;
  document.getElementById("join").hidden = shown.show !== "join";
  fill(document.getElementById("stage"), SHOWS[shown.show]?.(shown));
  fit();
}

/** Nobody can scroll a projector from their seat. */
function fit() {
  const stage = document.getElementById("stage");
  for (let percent = 100; percent >= 50; percent -= 4) {
    stage.style.setProperty("--fit", percent / 100);
    if (stage.offsetHeight <= innerHeight + 1) break;
  }
}

async function look() {
  const reply = await fetch("/projector/now", { signal: AbortSignal.timeout(4000) }).catch(() => null);
  const text = reply?.ok && (await reply.text().catch(() => null));
  failures = text ? 0 : failures + 1;
  if (text) draw(text);
  else if (failures >= ENDED_AFTER) draw('{"show": "ended"}');
  setTimeout(look, EVERY_MS);
}

addEventListener("resize", fit);
look();
