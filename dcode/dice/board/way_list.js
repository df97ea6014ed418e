// The ways that a pupil has found on a card with several, and the question whether they are all of them.

import { art, button, fill, h, set } from "../../ui/base.js";

export class WayList {
  constructor({ words, speaker }, answer) {
    this.words = words;
    this.list = h("ol.dc-found", { tabindex: 0, "aria-label": words.ways });
    this.question = h("b");
    this.answers = h(
      ".dc-row",
      { role: "group", "aria-label": words.question },
      button(words.yes, () => answer(true)),
      button(words.no, () => answer(false)),
    );
    const asking = h(".dc-asking", {}, this.question, speaker(this.question), this.answers);
    this.element = h(".dc-ways.dc-panel", { hidden: true }, this.list, asking);
  }

  /** `way` is the place in the list of the dice that are on the card. */
  draw(rows, { way, seeking }) {
    if (rows !== this.rows) {
      const items = rows.map((row) => h("li", {}, art(row)));
      fill(this.list, items);
    }
    this.rows = rows;
    this.element.hidden = rows.length === 0;
    this.question.textContent = seeking ? this.words.question : this.words.all;
    if (!seeking && this.answers.contains(document.activeElement)) this.list.focus({ preventScroll: true });
    this.answers.hidden = !seeking;
    for (const [index, item] of [...this.list.children].entries()) set(item, "aria-current", index === way || null);
    const current = this.list.children[way];
    if (current) this.list.scrollTop = current.offsetTop + (current.offsetHeight - this.list.clientHeight) / 2;
  }
}
