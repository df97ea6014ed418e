// The other side of the "Prove it" switch: the proof board, under a bar that leads back to the dice.

import { button, h } from "../../ui/base.js";

export class ProofSide {
  constructor(ui, goBack) {
    this.back = button("", goBack);
    this.message = h("p.dc-decoded", { "aria-live": "polite" });
    const bar = h(".dc-proof-bar", {}, this.back, this.message);
    this.element = h(".dc-proving", { hidden: true }, bar, ui.slot("proof"));
  }

  /** A proof decodes the message too. */
  draw({ proving, star, message }, words) {
    const decoded = star && message ? `“${message}”` : "";
    this.element.hidden = !proving;
    this.back.textContent = `← ${words.dice}`;
    if (this.message.textContent !== decoded) this.message.textContent = decoded;
  }
}
