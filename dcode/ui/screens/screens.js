// Shows a lesson one screen at a time. The screens are Jupyter's own slides: a cell marked "slide" begins one.

import { button, fill, filled, h, set } from "../base.js";
import { shieldTaps } from "../controls/second_tap.js";
import { Narrator } from "./narrator.js";
import { Place } from "./place.js";

const BEGINS = ["slide", "subslide"];
const PAGING = { PageDown: 1, PageUp: -1 }; // what a presenter's clicker sends

/** Cells, each `{ id, node, slide }`, in a list for each screen. */
export function intoScreens(cells) {
  const screens = [];
  for (const cell of cells) {
    if (!screens.length || BEGINS.includes(cell.slide)) screens.push([]);
    screens.at(-1).push(cell);
  }
  return screens;
}

/**
 * `page` holds the lesson and takes the bar. `cells()` lists the cells as they stand, and `scroller()` is what
 * scrolls them. `pupil` is who is playing, if the page knows that before the lesson has started.
 */
export class Screens {
  shown = false;
  notes = false;
  index = 0;
  held = [];

  constructor({ page, lesson, pupil, cells, scroller, words, signal }) {
    Object.assign(this, { page, cells, scroller });
    this.place = new Place(lesson, pupil);
    this.buildBar(signal);
    this.name(words);
    this.index = this.find(this.place.screen);
    page.addEventListener("dcode-pupil", ({ detail }) => this.meet(detail), { signal });
    page.addEventListener("dcode-aloud", () => this.shown && this.narrator.arrive(), { signal });
    page.addEventListener("keydown", (event) => this.turnPage(event), { capture: true, signal });
  }

  buildBar(signal) {
    const step = (by) => (event) => this.go(this.index + by, { focus: !event.detail });
    this.back = button("", step(-1), { "data-way": "back", "data-key": "back" });
    this.next = button("", step(1), { "data-way": "next", "data-key": "next", primary: true });
    this.notesButton = button("", () => this.showNotes(!this.notes), { "data-key": "notes" });
    this.dots = h(".dc-dots", { "data-repeats": true });
    this.voice = h(".dc-unseen", { role: "status" });
    this.bar = h("nav.dc-outpost.dc-screens");
    const nodes = () => this.screens[this.index].map(({ node }) => node);
    this.narrator = new Narrator({ bar: this.bar, nodes, signal });
    fill(this.bar, this.back, this.dots, this.notesButton, this.narrator.button, this.next, this.voice);
    shieldTaps(this.bar, signal);
  }

  name(words) {
    this.words = words;
    this.back.textContent = words.back;
    this.notesButton.textContent = words.notes;
    this.bar.lang = words.language;
    set(this.bar, "aria-label", words.bar);
    this.narrator.speak(words);
  }

  /** The lesson's prose is now in another language. */
  retell(words) {
    this.name(words);
    this.voice.textContent = "";
    this.draw();
  }

  get screens() {
    return intoScreens(this.cells());
  }

  /** Changes between screens and the whole notebook. */
  show(wanted) {
    this.shown = wanted;
    if (!wanted) this.bar.remove();
    else if (!this.bar.parentNode) this.page.append(this.bar);
    this.page.toggleAttribute("data-screens", wanted);
    this.draw();
  }

  showNotes(wanted) {
    this.notes = wanted;
    this.draw();
    const first = this.screens[this.index].find((cell) => cell.slide === "notes");
    if (wanted) first?.node.scrollIntoView({ block: "nearest" });
  }

  /** Keeps the pupil between a first and a last screen, or with neither lets them go. */
  hold(range) {
    if (String(range) === String(this.held)) return;
    const [wasFirst] = this.held;
    this.held = range;
    // Someone who has run ahead starts with everyone else, unless the class is only moving along.
    if (!this.allows(this.index)) this.go(wasFirst === undefined ? range[0] : this.nearest(this.index));
    this.draw();
  }

  nearest(index) {
    const [first = 0, last = Number.POSITIVE_INFINITY] = this.held;
    return Math.max(first, Math.min(index, last));
  }

  allows(index) {
    return Boolean(this.screens[index]) && this.nearest(index) === index;
  }

  /** Where a screen is now. Its first cell's id changes with its words, so its number stands in. */
  find(screen) {
    const found = this.screens.findIndex(([first]) => first.id === screen?.id);
    return found < 0 ? (screen?.index ?? 0) : found;
  }

  go(index, { focus = false } = {}) {
    if (!this.allows(index) || index === this.index) return;
    this.open(index);
    const [first] = this.screens[index];
    this.place.move({ id: first.id, index });
    if (!focus) return;
    if (!first.node.hasAttribute("tabindex")) first.node.tabIndex = -1;
    first.node.focus({ preventScroll: true });
  }

  goToCell(id) {
    this.go(this.screens.findIndex((screen) => screen.some((cell) => cell.id === id)));
  }

  /** The name picker says who is playing, and where they have got to. */
  meet(pupil) {
    this.place.meet(pupil);
    const saved = this.find(this.place.screen);
    const index = this.allows(saved) || !this.held.length ? saved : this.index;
    if (index !== this.index) this.open(index);
  }

  open(index) {
    Object.assign(this, { index, notes: false }); // the next screen's notes may hold its answer
    this.draw();
    if (!this.shown) return;
    this.scroller()?.scrollTo(0, 0);
    this.voice.textContent = this.dots.children[this.index].getAttribute("aria-label");
    this.narrator.arrive();
  }

  turnPage(event) {
    const by = PAGING[event.key];
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!this.shown || this.bar.inert || !by || modified || event.repeat) return;
    if (event.target.closest("input, textarea, select, dialog, .cm-editor, [role=slider]")) return;
    const { scrollTop, scrollHeight, clientHeight } = this.scroller();
    if ((by > 0 ? scrollHeight - clientHeight - scrollTop : scrollTop) > 1) return;
    // A walkthrough steps with these keys too, and has the first claim.
    setTimeout(() => event.defaultPrevented || this.go(this.index + by, { focus: true }));
  }

  /** Call this too when the cells have changed. */
  draw() {
    const { screens } = this;
    this.index = Math.max(0, Math.min(this.index, screens.length - 1));
    screens.forEach((screen, index) => {
      for (const { node, slide } of screen) {
        const here = index === this.index && slide !== "skip" && (slide !== "notes" || this.notes);
        node.inert = this.shown && !here;
        node.toggleAttribute("data-off-screen", node.inert);
      }
    });
    const dots = screens.map((screen, index) => this.dot(screen, index, screens.length));
    fill(this.dots, dots);
    set(this.back, "aria-disabled", !this.allows(this.index - 1));
    const waits = this.index < screens.length - 1 && !this.allows(this.index + 1);
    set(this.next, "aria-disabled", !this.allows(this.index + 1));
    this.next.textContent = waits ? this.words.wait : this.words.next;
    set(this.notesButton, "aria-pressed", this.notes);
    this.notesButton.hidden = !screens[this.index]?.some((cell) => cell.slide === "notes");
    this.page.dispatchEvent(new Event("dcode-screen"));
  }

  dot([first], index, count) {
    const number = filled(this.words.screen, { number: index + 1, count });
    const name = [number, first.heading].filter(Boolean).join(": ");
    const here = index === this.index;
    const attributes = { "aria-label": name, title: name, "aria-current": here ? "step" : null, "data-key": index };
    attributes["aria-disabled"] = this.nearest(index) !== index || null;
    const onclick = (event) => this.go(index, { focus: !event.detail });
    return h("button", { ...attributes, onclick }, h("span", {}, here ? String(index + 1) : null));
  }
}
