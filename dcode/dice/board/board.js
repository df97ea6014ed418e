// The dice board. A die moves here at once; Python is told, and answers with the marks.

import { fill, filled, h, widget } from "../../ui/base.js";
import { carried } from "../../ui/carried.js";
import { Dice } from "./board_dice.js";
import { listenForDrags, listenForKeys } from "./board_input.js";
import { View } from "./board_view.js";
import { ProofSide } from "./proof_side.js";

const PAUSE_MS = 2500; // a board left this long is what the pupil meant

export default widget("dcode-board", (ui) => {
  let scene, view, pause, drawn, said;
  let unanswered = 0;
  const { words } = ui;
  const earlier = carried(ui, () => ({ round: scene?.round, dice: hands.dice, labelled: hands.labelled }));

  async function ask(gesture, args, options) {
    unanswered++;
    await ui.send(gesture, args, options);
    unanswered--;
    follow();
  }

  /** Makes a move, draws it, and tells Python if the card's dice are not as they were. */
  function change(move, die = null) {
    const { dice } = hands;
    const before = dice.board();
    move();
    Object.assign(hands, { chosen: die, held: die?.spot === null && die === hands.held ? die : null });
    view.drawDice();
    const place = die && scene.spots.find(({ id }) => id === die.spot)?.name;
    if (die) ui.say(place ? `${view.describe(die)}, ${place}` : filled(words.in_tray, { die: view.describe(die) }), { aloud: false });
    if (dice.matches(before)) return;
    ask("move", { board: dice.board(), round: scene.round, after: before }, { keep: true });
    clearTimeout(pause);
    if (scene.live) pause = setTimeout(() => ui.model.get("state").marks.includes(false) && hands.check(), PAUSE_MS);
  }

  const play = (move, die) => change(() => hands.dice.play(move), die);

  function hold(die, chosen = die) {
    Object.assign(hands, { held: die, chosen });
    view.drawDice();
  }

  // Every move that a tap, a drag or a key can make. `held` is in the air; `chosen` shows its faces in the tray.
  const hands = {
    table: h("div"),
    labelled: earlier.labelled ?? false,
    tap({ dataset: { spot, die: id } }) {
      const { dice, held } = hands;
      const die = dice.named(id);
      if (spot && held && dice.fits(held, spot)) hands.put(held.id, spot);
      else if (spot && !die) hands.put(dice.nextFor(spot).id, spot);
      else if (spot || die === held) play(() => dice.turn(die), die);
      else hands.lift(die);
    },
    lift(die) {
      if (die === hands.held) return hands.letGo();
      hold(die);
      ui.say(filled(words.holding, { die: view.describe(die) }), { aloud: false });
    },
    put(id, spot) {
      const die = hands.dice.named(id);
      hands.held = null;
      if (die) play(() => hands.dice.put(die, spot), spot === null ? null : die);
    },
    show: (die, face) => play(() => (die.face = face), die),
    type(place, faces) {
      const { dice } = hands;
      const spot = place?.dataset.spot;
      const die = place ? (dice.named(place.dataset.die) ?? dice.nextFor(spot)) : hands.chosen;
      const face = die && faces.find((one) => dice.faces(die).includes(one));
      if (!face) return;
      play(() => {
        if (spot) dice.put(die, spot);
        die.face = face;
      }, die);
    },
    colour(spot, letter) {
      const die = hands.dice.all.find(({ colour }) => colour[0] === letter);
      if (die && hands.dice.fits(die, spot)) hands.put(die.id, spot);
    },
    pickUp: (id) => hold(hands.dice.named(id)),
    letGo: () => hold(null, hands.chosen),
    undo: () => change(() => hands.dice.undo()),
    restart: () => play(() => hands.dice.lay(scene.start)),
    hint: () => scene.hints && ask("hint"),
    label() {
      hands.labelled = !hands.labelled;
      build();
      view.drawDice();
      view.drawVerdict(drawn);
    },
    async prove(on) {
      clearTimeout(pause);
      await ask("prove", { on, round: scene.round });
      (drawn.proving ? proof.back : view.prove).focus({ preventScroll: true });
    },
    gotAll(yes) {
      said = null;
      ask("got_all", { yes, round: scene.round }, { keep: true });
    },
    check() {
      if (!scene.live) said = null; // pressing Check always gets an answer
      ask("check", { board: hands.dice.board(), round: scene.round }, { keep: !scene.live });
    },
  };

  const proof = new ProofSide(ui, () => hands.prove(false));
  fill(ui.body, hands.table, proof.element);

  function build() {
    scene = { ...ui.model.get("scene"), ...(hands.labelled && ui.model.get("scene").labelled) };
    view = new View(ui, scene, hands);
  }

  // Every cell runs at the start, so marks count against a first Check only once they have been on the screen.
  const seen = new IntersectionObserver((changes) => {
    if (!changes.at(-1).isIntersecting) return;
    seen.disconnect();
    ask("look");
  });
  function noteWhenSeen(card) {
    seen.disconnect();
    if (card) seen.observe(card);
  }

  /** Catches up with Python. A verdict on a board that has since changed is passed over. */
  function follow() {
    const state = ui.model.get("state");
    const fresh = scene?.round !== ui.model.get("scene").round;
    if (state.round !== ui.model.get("scene").round) return;
    if (fresh) {
      const focused = ui.root.contains(document.activeElement);
      clearTimeout(pause);
      const dice = new Dice(ui.model.get("scene"));
      if (earlier.round === state.round) Object.assign(dice, structuredClone({ all: earlier.dice.all, past: earlier.dice.past }));
      Object.assign(hands, { dice, held: null, chosen: null });
      build();
      hands.table.hidden = state.proving;
      if (focused) view.spots[0].focus({ preventScroll: true });
    }
    hands.table.hidden = state.proving;
    proof.draw(state);
    if (fresh || !hands.dice.matches(state.board)) {
      if (unanswered && !fresh) return;
      if (!hands.dice.matches(state.board)) hands.dice.lay(state.board);
      view.drawDice();
    }
    if (fresh || state !== drawn) view.drawVerdict(state);
    if (fresh || state !== drawn) noteWhenSeen(state.unnoted && view.card);
    const question = state.seeking && state.cheer && words.question;
    const saying = [state.praise, state.speech, state.message, question, state.hint?.parts.at(-1)[1]].filter(Boolean).join(" ");
    if (!fresh && saying !== said && !state.proving) ui.say(saying);
    if (!fresh && state.cheer === "big" && drawn.cheer !== "big") view.celebrate();
    [said, drawn] = [saying, state];
  }

  listenForDrags(ui.root, hands, ui.signal);
  listenForKeys(ui.root, hands, ui.signal);
  ui.signal.addEventListener("abort", () => {
    clearTimeout(pause);
    seen.disconnect();
  });
  ui.watch("state", follow);
  ui.watch("found", () => view?.ways.draw(ui.model.get("found"), drawn));
});
