// Moves that Python has not yet saved. They stay in the browser, so a lost link or a lost kernel loses none:
// the next widget with the same pupil and the same `keep_as` sends them again.

const PREFIX = "dcode-unsent ";
const VERSION = 1;
const LONGEST_WAIT_MS = 30 * 24 * 60 * 60 * 1000;

function read(key) {
  try {
    const { version, made, moves } = JSON.parse(localStorage.getItem(key));
    const usable = version === VERSION && Date.now() - made < LONGEST_WAIT_MS;
    return usable ? moves.filter((move) => move?.ticket) : [];
  } catch {
    return [];
  }
}

/** False if the browser has no room for them. */
function write(key, moves) {
  try {
    if (moves.length) localStorage.setItem(key, JSON.stringify({ version: VERSION, made: Date.now(), moves }));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

export class Outbox {
  /** Where each of this view's moves is kept, by its ticket. */
  places = new Map();
  full = false;

  constructor(model) {
    this.model = model;
  }

  get key() {
    const name = this.model.get("keep_as");
    return name ? `${PREFIX}${this.model.get("_pupil")} ${name}` : null;
  }

  add(move) {
    const { key } = this;
    if (!key) return;
    const moves = [...read(key), move];
    if (!write(key, moves)) this.full = true;
    this.places.set(move.ticket, key);
  }

  /** Lets go of every move but those that are still waiting for an answer. */
  saved(waiting) {
    const done = [...this.places].filter(([ticket]) => !waiting.has(ticket));
    for (const key of new Set(done.map(([, place]) => place))) {
      const left = read(key).filter(({ ticket }) => !this.places.has(ticket) || waiting.has(ticket));
      write(key, left);
    }
    for (const [ticket] of done) this.places.delete(ticket);
    if (!this.places.size) this.full = false;
  }

  /** Takes out what an earlier page left unsent. */
  takeLeftovers() {
    const { key } = this;
    if (!key) return [];
    const moves = read(key);
    const mine = moves.filter(({ ticket }) => this.places.has(ticket));
    write(key, mine);
    return moves.filter((move) => !mine.includes(move));
  }
}
