// A pupil's page follows the teacher. It asks for the orders every second, so a late or woken page needs no more.

import { fill, filled, h } from "../../../ui/base.js";
import { hush } from "../../../ui/speech/voices.js";
import { drawPool } from "../../leading/pool.js";

const EVERY_MS = 1000;
const PATIENCE_MS = 4000;
const COVERED = "main, .playing, .dc-screens, #asleep, #failed";
const ENDED = { go: "", paused: false, aloud: false, held: false, pace: [], pools: [], digest: "" };
const WORDS = JSON.parse(document.getElementById("dcode-settings").textContent).following;

let focused; // before the pause, so that a pupil can go on typing

function drawCover(cover, paused) {
  if (cover.hidden !== paused) return;
  cover.hidden = !paused;
  if (paused) focused = document.activeElement;
  if (paused) hush();
  for (const part of document.querySelectorAll(COVERED)) part.inert = paused;
  cover.dispatchEvent(new Event("dcode-screen")); // a game that is now covered stops its clock
  if (!paused) focused?.focus({ preventScroll: true });
  const sign = h("span.pause-sign", { "aria-hidden": true });
  fill(cover, paused && h(".ask", {}, sign, h("h1", {}, WORDS.lookUp), h("p", {}, WORDS.paused)));
}

/** A chart draws the class's trials itself. Other pools go under their widgets. */
function drawPools(panels, pools) {
  const wanted = new Map(pools.filter(({ kind }) => kind !== "chart").map((pool) => [pool.cell, pool]));
  for (const [cell, panel] of panels) {
    if (wanted.has(cell)) continue;
    panel.remove();
    panels.delete(cell);
  }
  for (const [cell, pool] of wanted) {
    const fresh = !panels.has(cell);
    if (fresh) panels.set(cell, h("section.our-class", { "aria-label": WORDS.ourClass, lang: WORDS.language }));
    const panel = fill(panels.get(cell), h("h2", {}, WORDS.ourClass), drawPool(pool));
    if (!fresh) continue;
    document.querySelector(`[data-cell="${CSS.escape(cell)}"]`)?.append(panel);
    panel.scrollIntoView({ block: "nearest" });
  }
}

function drawScore(score, cards) {
  score.hidden = !cards;
  if (!cards) return;
  const [solved, goal] = cards;
  const words = solved < goal ? filled(WORDS.score, { solved, goal }) : WORDS.decoded;
  if (score.textContent !== words) score.textContent = words;
}

let reading = false;

/** Once the switch is on and the lesson is there to be seen, the screen that is showing is read. */
function readAloud({ aloud, paused }) {
  const { body } = document;
  const own = body.hasAttribute("data-aloud"); // this pupil has everything read anyway
  if (body.hasAttribute("data-aloud-for-class") && !aloud && !own) hush();
  body.toggleAttribute("data-aloud-for-class", aloud);
  const begins = aloud && !reading && !paused && body.hasAttribute("data-alive");
  if (begins && !own) body.dispatchEvent(new Event("dcode-aloud"));
  reading = aloud && (reading || begins);
}

/** `screens` shows the lesson, if this page has one with several. */
export function followTeacher(screens) {
  const lesson = decodeURIComponent(location.pathname.split("/").pop());
  const cover = document.body.appendChild(h(".paused", { role: "alert", hidden: true }));
  const score = h("p.class-score", { role: "status", hidden: true });
  document.querySelector("main").prepend(score);
  const panels = new Map();
  let [pools, digest, asking, leaving] = [[], "", false, false];

  function obey(orders) {
    if (orders.ended) {
      obey(ENDED);
      return document.dispatchEvent(new Event("dcode-ended"));
    }
    // Moves that only this page holds would be lost.
    if (orders.go && !document.querySelector('[data-unsent="in the page"]')) {
      leaving = Date.now();
      return location.replace(orders.go);
    }
    drawCover(cover, orders.paused);
    drawScore(score, orders.cards);
    document.body.toggleAttribute("data-held", orders.held);
    screens?.hold(orders.pace.map((number) => number - 1));
    readAloud(orders);
    if (orders.pools) [pools, digest] = [orders.pools, orders.digest];
    if (orders.pools) drawPools(panels, pools);
    if (orders.led) document.dispatchEvent(new CustomEvent("dcode-pools", { detail: pools }));
  }

  async function ask() {
    if (asking || document.hidden || Date.now() - leaving < 5 * PATIENCE_MS) return;
    asking = true;
    const screen = () => (screens?.index ?? 0) + 1;
    const query = new URLSearchParams({ lesson, screen: screen(), has: digest, language: WORDS.language });
    try {
      const reply = await fetch(`/orders?${query}`, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
      if (reply.type === "opaqueredirect") obey(ENDED);
      else if (reply.ok) obey(await reply.json());
    } catch (error) {
      if (!["TypeError", "TimeoutError", "AbortError"].includes(error.name)) throw error; // with no link, orders stand
    } finally {
      asking = false;
    }
    if (query.get("screen") !== String(screen())) ask();
  }

  addEventListener("beforeunload", () => {
    leaving = Date.now() - 4 * PATIENCE_MS; // the pupil may yet stay
  });
  addEventListener("online", ask);
  document.addEventListener("visibilitychange", ask);
  document.body.addEventListener("dcode-screen", ask);
  setInterval(ask, EVERY_MS);
  ask();
}
