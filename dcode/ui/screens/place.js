// Where a pupil is in a lesson. It is saved with their work, so that it follows them to another tablet.
// The browser keeps a copy, since the page must open on the right screen long before Python can answer.

const VERSION = 1;

function read(key) {
  try {
    const { version, ...copy } = JSON.parse(localStorage.getItem(key));
    return version === VERSION ? copy : {};
  } catch {
    return {};
  }
}

export class Place {
  save = () => {};

  constructor(lesson, pupil) {
    this.lesson = lesson;
    this.key = `dcode-place ${lesson}`;
    const copy = read(this.key);
    this.owner = pupil ?? copy.owner ?? ""; // a guest's name is empty
    this.screen = copy.owner === this.owner ? copy.screen : undefined;
  }

  move(screen) {
    this.owner = this.playing ?? this.owner;
    this.screen = { ...screen, at: Date.now() };
    this.keepCopy();
    this.save(this.lesson, this.screen);
  }

  /** `places` are this pupil's saved ones, and `save(lesson, screen)` adds to them. */
  meet({ name, places, save }) {
    this.save = name ? save : () => {};
    if (name === this.playing) return;
    this.playing = name;
    if (!name) return; // the last pupil may yet say that they are still here
    const [here, saved] = [this.screen, places[this.lesson]];
    // Of a pupil's two places take the later. A guest who picks a name is never sent backwards.
    const mine = name === this.owner;
    const stays = here && (mine ? here.at > (saved?.at ?? 0) : !this.owner && here.index > (saved?.index ?? 0));
    Object.assign(this, { owner: name, screen: stays ? here : saved });
    this.keepCopy();
    if (stays) save(this.lesson, here);
  }

  keepCopy() {
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, owner: this.owner, screen: this.screen }));
    } catch {
      // With no storage, the saved place still arrives once the lesson has started.
    }
  }
}
