// Draws the dice board. Buttons last as long as the card does, so that focus and drags survive each move.

import { h, fill, filled, set, art, button, calm } from "../../ui/base.js";
import { cardSpeaker } from "../draw/card_aloud.js";
import { isCircle } from "./board_dice.js";
import { drawSpeech } from "./board_speech.js";
import { WayList } from "./way_list.js";

const CONFETTI = ["#ffd25e", "#f2789f", "#8fdc6e", "#7db7f5", "#ffffff"];

const placed = ([x, y, width]) => `left:${x}%;top:${y}%;width:${width}%`;

export class View {
  constructor(ui, scene, hands) {
    Object.assign(this, { ui, scene, hands, pictures: ui.model.get("pictures") });
    const { words } = ui;
    this.spots = scene.spots.map(({ id, box }) =>
      h(`button.dc-spot${isCircle(id) ? ".dc-white" : ""}`, { "data-spot": id, style: placed(box) }),
    );
    this.marks = scene.marks.map(({ box }) => h("span.dc-mark", { style: placed(box) }));
    this.card = h(".dc-card", { "data-repeats": true }, art(scene.svg), this.spots, this.marks);
    set(this.card.firstChild, "aria-label", scene.alt);
    this.labels = scene.labelled && h("button.dc-labels", { "aria-pressed": hands.labelled, "data-key": "labels", onclick: hands.label }, h("span", {}, words.labels));
    this.star = h("span.dc-gold", { role: "img", "aria-label": words.star }, art(this.pictures.star));
    this.prove = button([this.star, words.prove], () => hands.prove(true), { hidden: !scene.provable, "aria-label": words.prove });
    this.card.append(this.labels || "", cardSpeaker(ui, () => this.card.firstChild, () => scene.aloud, { onArrival: true }));
    this.waiting = hands.dice.all.map(({ colour }) => h(`button.dc-waiting${colour === "white" ? ".dc-white" : ""}`, { "data-letter": scene.letters[colour] }));
    this.faces = h(".dc-faces", { role: "group", "aria-label": words.faces });
    this.alien = h(".dc-alien");
    this.speech = h(".dc-speech.dc-panel", { tabindex: 0, role: "group", "aria-label": words.alien });
    this.verdicts = h("ul.dc-unseen", { "aria-label": words.marks });
    this.notice = h("p.dc-soft", { role: "note" });
    this.undo = button(words.undo, hands.undo, { "data-repeats": true });
    this.again = button(words.again, hands.restart);
    this.hint = button(words.hint, hands.hint, { hidden: !scene.hints, primary: scene.live });
    this.check = button(words.check, hands.check, { hidden: scene.live, primary: true });
    const tray = h(".dc-tray", {}, h(".dc-dice", { role: "group", "aria-label": words.tray, "data-repeats": true }, this.waiting), this.faces);
    const side = h(
      ".dc-side",
      {},
      tray,
      h(".dc-row.dc-actions", {}, this.check, this.hint, this.undo, this.again, this.prove),
      h(".dc-talk", {}, this.alien, this.speech),
      this.notice,
      h("p.dc-keys.dc-soft.dc-unseen", {}, scene.keys),
    );
    this.ways = new WayList(ui, hands.gotAll);
    this.play = h(".dc-play", { style: `--aspect:${scene.aspect}`, "data-many-sides": scene.numbers.length > 6 }, h(".dc-left", {}, this.card, this.ways.element), side);
    fill(hands.table, this.play, this.verdicts);
  }

  /** Puts a picture in an element. Only a change is drawn, so only a change is animated. */
  paint(element, picture) {
    if ((element.dataset.picture ?? null) === picture) return;
    set(element, "data-picture", picture);
    fill(element, picture && art(this.pictures[picture]));
  }

  describe({ colour, face }) {
    return this.scene.dice[`${colour} ${face}`];
  }

  drawDice() {
    const { dice, held, chosen } = this.hands;
    const { words } = this.ui;
    const show = (element, die) => {
      this.paint(element, die ? `${die.colour} ${die.face}` : null);
      set(element, "data-die", die?.id);
      element.classList.toggle("dc-chosen", !!die && die === chosen);
      element.classList.toggle("dc-held", !!die && die === held);
    };
    this.scene.spots.forEach(({ id, name }, index) => {
      const [element, die] = [this.spots[index], dice.on(id)];
      show(element, die);
      set(element, "aria-label", die ? filled(words.titled, { label: name, value: this.describe(die) }) : filled(words.empty, { place: name }));
      element.classList.toggle("dc-fits", !!held && dice.fits(held, id));
    });
    dice.all.forEach((die, index) => {
      const element = this.waiting[index];
      show(element, die.spot === null ? die : null);
      set(element, "aria-label", filled(die.spot === null ? words.in_tray : words.on_card, { die: this.describe(die) }));
      set(element, "aria-pressed", die === held);
      element.disabled = die.spot !== null;
    });
    const focused = this.faces.contains(document.activeElement);
    const advice = dice.all.some(({ spot }) => spot === null) ? words.tap_or_drag : words.tap_to_turn;
    fill(this.faces, chosen ? this.facesOf(chosen) : h("p", {}, advice));
    if (focused && !this.faces.contains(document.activeElement)) this.spots[0].focus({ preventScroll: true });
    set(this.undo, "aria-disabled", !dice.past.length);
    set(this.again, "aria-disabled", dice.matches(this.scene.start));
  }

  facesOf(die) {
    const { hands, ui: { words } } = this;
    const faces = hands.dice.faces(die).map((face) => {
      const name = filled(words.turn_to, { die: this.describe({ ...die, face }) });
      const about = { "aria-label": name, "aria-pressed": face === die.face, "data-key": `face ${face}` };
      return h("button.dc-face", { ...about, onclick: () => hands.show(die, face) }, art(this.pictures[`${die.colour} ${face}`]));
    });
    const tools = die.spot !== null && [
      button(words.move, () => hands.lift(die), { "aria-pressed": die === hands.held }),
      button(words.take_back, () => hands.put(die.id, null)),
    ];
    return [h(".dc-six", { "data-repeats": true, style: `--across:${faces.length > 6 ? Math.ceil(faces.length / 2) : faces.length}` }, faces), tools && h(".dc-tools", {}, tools)];
  }

  drawVerdict(state) {
    const { marks, solved, mood, cheer, lit, hint, notice } = state;
    const { words } = this.ui;
    this.scene.marks.forEach(({ statement }, index) =>
      this.paint(this.marks[index], { true: "tick", false: "cross" }[marks[statement]] ?? null),
    );
    for (const glow of this.card.querySelectorAll("[data-lit]")) {
      glow.classList.toggle("dc-on", lit.includes(Number(glow.dataset.lit)));
    }
    for (const spot of this.spots) spot.classList.toggle("dc-hinted", !!hint?.spots.includes(spot.dataset.spot));
    const marked = (index) => ({ true: words.true, false: words.false })[marks[index]] ?? words.unmarked;
    fill(this.verdicts, this.scene.statements.map((statement, index) => h("li", {}, filled(marked(index), { statement }))));

    this.paint(this.alien, mood);
    drawSpeech(this.speech, state, this.ui);
    this.ways.draw(this.ui.model.get("found"), state);
    this.hint.textContent = hint?.more ? words.more : words.hint;
    set(this.hint, "aria-disabled", !state.may_hint);
    set(this.ui.root, "data-cheer", cheer || null);
    set(this.ui.root, "data-solved", solved);
    this.star.hidden = !state.star;
    set(this.prove, "title", state.star && words.star);
    this.notice.textContent = notice;
    this.notice.hidden = !notice;
  }

  celebrate() {
    if (calm()) return;
    for (let index = 0; index < 44; index++) {
      const [angle, reach] = [Math.random() * 2 * Math.PI, 60 + Math.random() * 150];
      const star = this.card.appendChild(h("span.dc-star", { style: `background:${CONFETTI[index % CONFETTI.length]}` }));
      const far = `translate(${Math.cos(angle) * reach}px, ${Math.sin(angle) * reach}px) rotate(${reach * 2}deg)`;
      const frames = [{ transform: "scale(0.2)" }, { opacity: 1, offset: 0.96 }, { transform: far, opacity: 0 }];
      const flight = star.animate(frames, { duration: 1000 + Math.random() * 900, easing: "cubic-bezier(.1,.8,.3,1)" });
      flight.onfinish = flight.oncancel = () => star.remove();
    }
  }
}
