// Where the dice lie, and the ways a hand can move them. Whether they lie right is for Python to say.

const UNDO_STEPS = 200;

export const isCircle = (spot) => /^\d/.test(spot);

/** Each die is { id, colour, face, spot }. Its spot is a square ("A1"), a circle ("0") or null, the tray. */
export class Dice {
  constructor(scene) {
    this.scene = scene;
    this.past = [];
    this.all = [
      ...scene.colours.map((colour) => ({ id: colour, colour })),
      ...scene.start.circles.map((_, index) => ({ id: `white-${index}`, colour: "white" })),
    ];
    this.lay(scene.start);
  }

  on = (spot) => this.all.find((die) => die.spot === spot);
  named = (id) => this.all.find((die) => die.id === id);
  faces = (die) => (die.colour === "white" ? this.scene.signs : this.scene.numbers);
  fits = (die, spot) => (die.colour === "white") === isCircle(spot);

  /** The die that a tap on an empty spot fetches. It leaves a die for the square of its own colour. */
  nextFor(spot) {
    const waiting = this.all.filter((die) => die.spot === null && this.fits(die, spot));
    const home = (die) => this.scene.spots.find(({ paint }) => paint === die.colour)?.id;
    return waiting.find((die) => home(die) === spot) ?? waiting.find((die) => !home(die)) ?? waiting[0];
  }

  /** Puts a die on a spot. Whatever lay there goes where this one came from. */
  put(die, spot) {
    const other = spot !== null && this.on(spot);
    if (other) other.spot = die.spot;
    die.spot = spot;
  }

  turn(die) {
    const faces = this.faces(die);
    die.face = faces[(faces.indexOf(die.face) + 1) % faces.length];
  }

  /** Lays the dice out as a board from Python has them. */
  lay({ squares, circles }) {
    for (const die of this.all) Object.assign(die, { spot: null, face: this.faces(die)[0] });
    for (const [spot, [colour, face]] of Object.entries(squares)) Object.assign(this.named(colour), { spot, face });
    circles.forEach((face, index) => face && Object.assign(this.named(`white-${index}`), { spot: `${index}`, face }));
  }

  board() {
    const coloured = this.all.filter((die) => die.spot !== null && die.colour !== "white");
    return {
      squares: Object.fromEntries(coloured.map((die) => [die.spot, [die.colour, die.face]])),
      circles: this.scene.start.circles.map((_, index) => this.on(`${index}`)?.face ?? null),
    };
  }

  matches(board) {
    const text = ({ squares, circles }) => JSON.stringify([Object.entries(squares).sort(), circles]);
    return text(board) === text(this.board());
  }

  /** Makes one move that can be undone. */
  play(move) {
    const before = JSON.stringify(this.all);
    move();
    if (JSON.stringify(this.all) !== before) this.past = [...this.past.slice(1 - UNDO_STEPS), before];
  }

  undo() {
    if (this.past.length) JSON.parse(this.past.pop()).forEach((die, index) => Object.assign(this.all[index], die));
  }
}
