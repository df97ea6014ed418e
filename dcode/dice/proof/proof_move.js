// A move that the pupil is still putting together: some picked candidates, and some cited clues.

export class Move {
  /** The place whose candidates are in the tray. */
  open = null;
  using = [];
  chosen = new Map();
  /** A place opens the way that the last was left, so crossing out on several takes one switch. */
  lastOut = false;

  constructor(places) {
    this.places = places;
  }

  get picks() {
    return [...this.chosen].filter(([, { values }]) => values.length).map(([place, pick]) => ({ place, ...pick }));
  }

  get begun() {
    return this.picks.length + this.using.length > 0;
  }

  get here() {
    return this.chosen.get(this.open) ?? { values: [], out: this.places[this.open]?.out ?? this.lastOut };
  }

  get out() {
    return this.here.out;
  }

  pick(value) {
    const { values, out } = this.here;
    const others = values.filter((one) => one !== value);
    this.chosen.set(this.open, { values: values.includes(value) ? others : [...others, value], out });
  }

  cross(out) {
    this.chosen.set(this.open, { ...this.here, out });
    this.lastOut = out;
  }

  /** False if the clue that was cited first had to make room. */
  cite(index, most) {
    const others = this.using.filter((one) => one !== index);
    const wanted = this.using.includes(index) ? others : [...others, index];
    this.using = wanted.slice(-most);
    return wanted.length <= most;
  }
}
