// Reads a screen aloud: its prose, and then whatever its widgets ask.

import { onScreen, piecesOf, readsAll, speakerButton } from "../speech/speakers.js";
import { hush, read, watchVoice } from "../speech/voices.js";

const PROSE = ":is(h1, h2, h3, h4, p, li, th, td):not(.dcode *, li p)";

export class Narrator {
  /** `nodes()` gives the cells on the screen, and `bar` is told whether there is a voice. */
  constructor({ bar, nodes, signal }) {
    Object.assign(this, { bar, nodes, signal });
    this.button = speakerButton("", () => this.pieces());
    signal?.addEventListener("abort", () => this.life?.abort());
  }

  speak(words) {
    this.words = words;
    this.button.title = words.speech.screen;
    this.button.setAttribute("aria-label", words.speech.screen);
    this.life?.abort();
    this.life = new AbortController();
    watchVoice(words.language, (there) => this.bar.toggleAttribute("data-voice", there), this.life.signal);
  }

  pieces() {
    const found = this.nodes().flatMap((node) => [...node.querySelectorAll(`${PROSE}, [data-on-arrival]`)]);
    return found.filter(onScreen).flatMap((one) => one.pieces?.() ?? piecesOf(one, this.words));
  }

  /** A new screen has come, so the last one falls silent. */
  arrive() {
    if (!onScreen(this.bar)) return;
    hush();
    if (readsAll(this.bar)) read(this.pieces(), this.button);
  }
}
