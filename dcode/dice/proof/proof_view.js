// Draws the proof board. The buttons on the card last as long as it does, so the focus survives each move.

import { art, button, fill, filled, h, set } from "../../ui/base.js";
import { withArrows } from "../../ui/controls/arrows.js";
import { cardSpeaker } from "../draw/card_aloud.js";
import { proofList } from "./proof_print.js";

const TONES = { happy: "dc-good", puzzled: "dc-bad", thinking: "dc-tip" };

const placed = ([x, y, width, height]) => `left:${x}%;top:${y}%;width:${width}%;height:${height}%`;
const inTwoLines = ({ length }) => (length > 6 ? { class: "pf-many", style: `--across:${Math.ceil(length / 2)}` } : {});

export class ProofView {
  constructor(ui, scene, hands) {
    Object.assign(this, { ui, scene, hands });
    const [{ words }, { places }] = [ui, scene];
    const opener = (kind, place, more, ...children) =>
      h(`button.${kind}`, { "data-place": place, onclick: () => hands.open(place), ...more }, ...children);
    const spots = scene.spots.map(({ place, round, box }) =>
      opener(round ? "pf-spot.pf-round" : "pf-spot", place, { style: placed(box) }),
    );
    const offCard = Object.keys(places).filter((place) => !scene.spots.some((spot) => spot.place === place));
    this.loose = offCard.map((place) => opener("pf-loose", place, {}, h("span", {}, places[place].name)));
    this.openers = [...spots, ...this.loose];
    this.clues = scene.clues.map(({ index, name, box }) => {
      const about = { "data-clue": index, "aria-label": name, style: placed(box) };
      return h("button.pf-clue", { ...about, onclick: () => hands.cite(index) });
    });
    // A clue that costs no move has no button, but a finger that lands on it is answered.
    const free = scene.free.map((box) => h(".pf-free", { style: placed(box), onclick: hands.free }));
    this.picture = h(".pf-picture");
    this.onCard = h("div", {}, free, withArrows(h("div", {}, spots)), withArrows(h("div", {}, this.clues)));
    this.candidates = h(".pf-candidates", { role: "group" });
    this.name = h("b.pf-name");
    this.switches = [false, true].map((out) => button(out ? words.not : words.is, () => hands.cross(out)));
    this.saying = h(".pf-saying", { "data-repeats": true }, this.name, this.switches);
    this.tray = h(
      ".pf-tray",
      {},
      h(".pf-top", {}, withArrows(h(".pf-dice", { "data-repeats": true }, this.loose)), this.saying),
      this.candidates,
    );
    this.alien = h(".pf-alien");
    this.star = h(".pf-star", { role: "img", "aria-label": words.star }, art(scene.pictures.star));
    this.speech = h(".pf-speech.dc-panel", { tabindex: 0, role: "group", "aria-label": words.alien });
    this.proof = h(".pf-proof.dc-panel", { tabindex: 0, role: "group", "aria-label": words.proof });
    this.ask = button(words.ask, hands.ask, { primary: true });
    this.print = button(words.print, hands.print, { primary: true });
    this.undo = button(words.undo, hands.undo);
    this.again = button(words.again, hands.restart);
    this.actions = h(".pf-actions", {}, this.ask, this.print, this.undo, this.again);
    this.notice = h("p.dc-soft", { role: "note" });
    const side = h(
      ".pf-side",
      {},
      this.tray,
      h(".pf-talk", {}, this.alien, this.speech, this.star),
      this.actions,
      this.proof,
      this.notice,
      h("p.pf-keys.dc-soft.dc-unseen", {}, scene.keys),
    );
    const drawn = () => this.picture.firstChild;
    const speaker = cardSpeaker(ui, drawn, () => scene.aloud, { onArrival: true });
    const card = h(".pf-card", { style: `--aspect:${scene.aspect}` }, this.picture, this.onCard, speaker);
    set(this.onCard.firstChild, "data-repeats", true);
    fill(ui.body, h(".pf-play", { "data-many-sides": scene.sides > 6 }, card, side));
  }

  drawState(state, moved) {
    const { closed = false, solved = false } = state;
    const focused = this.ui.root.contains(document.activeElement) ? document.activeElement : null;
    if (moved) fill(this.picture, art(state.svg));
    for (const part of [this.tray, this.onCard, this.ask, this.undo]) part.hidden = closed || solved;
    for (const part of [this.actions, this.proof]) part.hidden = closed;
    for (const part of [this.star, this.print]) part.hidden = !solved;
    this.notice.textContent = state.notice ?? "";
    this.notice.hidden = !state.notice;
    set(this.ui.root, "data-solved", solved);
    set(this.ui.root, "data-closed", closed);
    if (focused?.closest("[hidden]")) this.speech.focus({ preventScroll: true });
    if (closed || !moved) return;
    for (const die of this.loose) {
      if (state.loose[die.dataset.place]) fill(die, art(state.loose[die.dataset.place]));
    }
    const speakerFor = (line, key) => this.ui.speaker(line, { key: `read ${key}` });
    const given = state.given ? h("p", {}, state.given) : null;
    given?.prepend(speakerFor(given, "given"));
    const steps = state.lines.length ? proofList(state, speakerFor) : h("p.dc-soft", {}, this.ui.words.no_steps);
    fill(this.proof, given, steps);
    this.proof.scrollTop = solved ? 0 : this.proof.scrollHeight;
  }

  /** A candidate that has gone cannot be picked, and nor can the last one left. */
  canPick({ left }, place, value) {
    const row = this.scene.places[place]?.rows.find((some) => some.some((one) => one.value === value)) ?? [];
    return row.filter((one) => left[place].includes(one.value)).length > 1 && left[place].includes(value);
  }

  drawMove(state, move) {
    const { places } = this.scene;
    for (const opener of this.openers) {
      const { place } = opener.dataset;
      const left = places[place].rows.flat().filter(({ value }) => state.left[place].includes(value));
      const value = left.map(({ name }) => name).join(", ");
      set(opener, "aria-label", filled(this.ui.words.titled, { label: places[place].name, value }));
      set(opener, "aria-pressed", place === move.open);
    }
    for (const clue of this.clues) set(clue, "aria-pressed", move.using.includes(Number(clue.dataset.clue)));
    for (const glow of this.picture.querySelectorAll("[data-lit]")) {
      glow.classList.toggle("dc-on", move.using.includes(Number(glow.dataset.lit)));
    }
    const picked = new Map();
    for (const { place, values, out } of move.picks) {
      for (const on of places[place].on) for (const value of values) picked.set(`${on} ${value}`, out ? "out" : "in");
    }
    for (const mark of this.ui.root.querySelectorAll("[data-candidate]")) {
      set(mark, "data-picked", picked.get(mark.dataset.candidate));
    }
    this.drawTray(state, move);
    set(this.undo, "aria-disabled", !move.begun && !state.can_undo);
    set(this.again, "aria-disabled", !move.begun && !state.lines.length);
  }

  drawTray(state, { open, here }) {
    const place = this.scene.places[open];
    this.saying.hidden = !place;
    set(this.candidates, "aria-label", place?.name);
    if (!place) return fill(this.candidates, h("p", {}, this.ui.words.closed));
    this.name.textContent = place.name;
    this.switches.forEach((one, out) => {
      set(one, "aria-pressed", here.out === Boolean(out));
    });
    const candidate = ({ value, name, svg }) => {
      const picked = here.values.includes(value);
      const about = {
        "aria-label": name,
        "aria-pressed": picked,
        "aria-disabled": !this.canPick(state, open, value),
        "data-key": `candidate ${value}`,
        "data-picked": picked && (here.out ? "out" : "in"),
        "data-gone": !state.left[open].includes(value),
      };
      return h("button.pf-candidate", { ...about, onclick: () => this.hands.pick(value) }, art(svg));
    };
    return fill(
      this.candidates,
      place.rows.map((row) => h("div", inTwoLines(row), row.map(candidate))),
    );
  }

  speak({ mood, words, dice }, { quietly = false } = {}) {
    this.objecting = Boolean(dice);
    if (mood !== this.mood) fill(this.alien, art(this.scene.pictures[mood]));
    this.mood = mood;
    this.speech.className = `pf-speech dc-panel ${TONES[mood] ?? ""}`;
    const said = h("p", {}, words);
    said.prepend(this.ui.speaker(said, { onArrival: true, key: "read the alien" }));
    fill(this.speech, said, dice ? h(".pf-example", {}, art(dice)) : null);
    if (!quietly && (words !== this.said || dice)) this.ui.say(words);
    this.said = words;
  }
}
