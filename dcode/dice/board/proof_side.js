// The other side of the "Prove it" switch: the proof board, under a bar that leads back to the dice.

import { button, filled, h } from "../../ui/base.js";

export class ProofSide {
  constructor(ui, goBack) {
    this.words = ui.words;
    this.back = button(`← ${ui.words.dice}`, goBack);
    this.message = h("p.dc-decoded", { "aria-live": "polite" });
    this.speaker = ui.speaker(this.message);
    const bar = h(".dc-proof-bar", {}, this.back, this.message, this.speaker);
    this.element = h(".dc-proving", { hidden: true }, bar, ui.slot("proof"));
  }

  /** A proof decodes the message too. */
  draw({ proving, star, message }) {
    const decoded = star && message ? filled(this.words.quoted, { words: message }) : "";
    this.element.hidden = !proving;
    this.speaker.hidden = !decoded;
    if (this.message.textContent !== decoded) this.message.textContent = decoded;
  }
}
