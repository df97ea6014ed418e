// The proof board. A move is put together here, tap by tap; Python judges it when the pupil asks.

import { widget } from "../../ui/base.js";
import { carried } from "../../ui/carried.js";
import { meanings } from "../../ui/controls/keys.js";
import { twoDigits } from "../two_digits.js";
import { Move } from "./proof_move.js";
import { printProof } from "./proof_print.js";
import { ProofView } from "./proof_view.js";

const OTHER_KEYS = { x: "*", "=": "+", ":": "/" };

export default widget("dcode-proof", (ui) => {
  const scene = ui.model.get("scene");
  const { words } = ui;
  const state = () => ui.model.get("state");
  let move = new Move(scene.places);
  let drawn;
  const earlier = carried(ui, () => ({ move, at: drawn?.at }));

  /** Draws a change to the move. The alien then says what to do next. */
  function changed(advice) {
    const { allowance } = state();
    const pick = move.out ? words.pick_out : words.pick;
    const next = !move.picks.length ? pick : move.using.length ? words.ready : words[`cite ${allowance}`];
    view.drawMove(state(), move);
    view.speak({ mood: "calm", words: advice ?? (move.open || move.picks.length ? next : words.then_what) });
  }

  const hands = {
    open(place) {
      move.open = place;
      // The alien's dice stay in view while the pupil looks about for what to mend.
      if (view.objecting) view.drawMove(state(), move);
      else changed();
    },
    pick(value) {
      if (!view.canPick(state(), move.open, value)) return;
      move.pick(value);
      changed();
    },
    cross(out) {
      if (!move.open) return;
      move.cross(out);
      changed();
    },
    cite(index) {
      const { allowance } = state();
      changed(move.cite(index, allowance) ? undefined : words[`too_many ${allowance}`]);
    },
    free: () => changed(words.free),
    async ask() {
      const asked = move;
      const { picks, using } = asked;
      await ui.send("ask", { picks, using, round: state().round }, { keep: true });
      // The same mistake twice changes nothing in Python, yet needs its answer.
      if (move === asked) view.speak(state());
    },
    undo() {
      if (move.begun) forget();
      else ui.send("undo", { at: state().at }, { keep: true });
    },
    restart() {
      forget();
      ui.send("restart", { at: state().at }, { keep: true });
    },
    print: () => printProof(state(), ui.signal),
  };

  function forget() {
    move = new Move(scene.places);
    changed(words.go_on);
  }

  const longNumber = twoDigits();

  function onKey(event) {
    if (event.repeat || event.altKey || event.ctrlKey || event.metaKey || state().closed || state().solved) return;
    const keys = meanings(event).map((key) => OTHER_KEYS[key] ?? key);
    const place = event.target.dataset.place ?? move.open;
    const values = scene.places[place]?.rows.flat().map(({ value }) => value) ?? [];
    const long = longNumber(event, keys, place);
    const short = keys.map((key) => values.find((one) => String(one)[0] === key)).find(Boolean);
    const value = values.includes(long) ? long : short;
    if (value || (place && keys[0] === "n")) move.open = place;
    if (values.includes(long)) hands.pick(1); // takes back what the first digit did
    if (value) hands.pick(value);
    else if (keys[0] === "n") hands.cross(!move.out);
    else if (keys[0] === "a") hands.ask();
    else if (keys[0] === "u") hands.undo();
    else return;
    event.preventDefault();
  }

  const view = new ProofView(ui, scene, hands);
  ui.root.addEventListener("keydown", onKey, { signal: ui.signal });
  const showKeys = ({ key }) => key !== "Shift" && ui.root.setAttribute("data-keys", "");
  ui.root.addEventListener("keyup", showKeys, { signal: ui.signal });
  ui.watch("state", (now) => {
    const fresh = !drawn || now.round !== drawn.round;
    const moved = fresh || now.turn !== drawn.turn;
    if (moved) move = !drawn && earlier.move && earlier.at === now.at ? earlier.move : new Move(scene.places);
    view.drawState(now, moved);
    if (!now.closed) view.drawMove(now, move);
    if (moved || now.words !== drawn.words) view.speak(now, { quietly: fresh });
    drawn = now;
  });
});
