// Choosing cards by their pictures, and screens from our lessons. A tap puts one in; another takes it out.

import { art, button, fill, h, set } from "../../ui/base.js";
import { field, select, sidesMenu } from "../desk/desk.js";
import { oneOf } from "./form_boxes.js";
import { HOW } from "./form_editors.js";

const SOURCES = [
  ["ours", "Our 96"],
  ["new", "New cards"],
  ["shelf", "My workshop"],
];
const LEVELS = [1, 2, 3, 4].map((level) => [level, level]);
const EMPTY_SHELF = "No cards are saved in this folder yet. Make some in the workshop of lesson 04, and press Save.";

/** A grid of things to tick. `origin(offer)` is how Python names a screen that was made from one. */
function ticks(ui, grid, { shows, draw, origin, send }) {
  let tiles = [];
  const mark = () => {
    const taken = new Set(ui.model.get("state").screens?.map((screen) => screen.origin));
    for (const [offer, tile] of tiles) set(tile, "aria-pressed", taken.has(origin(offer)));
  };
  ui.watch("offered", ({ source, offers }) => {
    if (!shows(source)) {
      fill(grid);
      return;
    }
    tiles = offers.map((offer) => {
      const toggle = () => send(offer, tile.getAttribute("aria-pressed") !== "true");
      const tile = draw(offer, toggle);
      return [offer, tile];
    });
    fill(grid, tiles.length ? tiles.map(([, tile]) => tile) : h("p.dc-soft", {}, EMPTY_SHELF));
    grid.scrollTop = 0;
    mark();
  });
  ui.watch("state", mark);
  return mark;
}

export function cardPicker(ui, typeOne) {
  let source = "ours";
  const browse = (chosen = source) => {
    source = chosen;
    sources.show(source);
    levels.hidden = source === "shelf";
    skills.hidden = dice.hidden = again.hidden = source !== "new";
    ui.send("browse", { source, level: Number(level.value), skill: skill.value, sides: Number(sides.value) });
  };
  const changed = { onchange: () => browse() };
  const sources = oneOf("Where from", SOURCES, browse);
  const level = select(LEVELS, changed);
  const skill = select(ui.model.get("menus").skills, changed);
  const sides = sidesMenu(changed);
  const dice = field("Dice show", sides);
  const how = select(HOW, { onchange: () => mark() });
  const [levels, skills, again] = [field("Level", level), field("Skill", skill), button("Make others", () => browse())];
  const grid = h(".lb-offers.lb-cards");
  const mark = ticks(ui, grid, {
    shows: (from) => from && from !== "screens",
    origin: ({ card }) => `${card} ${how.value}`,
    send: ({ card }, wanted) => ui.send("pick", { card, how: how.value, wanted }),
    draw({ name, picture, warning }, toggle) {
      const label = [art(picture), h("span", {}, name), warning ? h("span.dc-soft", {}, `⚠ ${warning}`) : null];
      return button(label, toggle);
    },
  });
  sources.append(button("Type one", typeOne));
  const options = h(".dc-row.desk-fields", {}, levels, skills, dice, field("Pupils will", how), again);
  return { panel: h(".dc-stack", {}, sources, options, grid), browse };
}

export function screenPicker(ui) {
  const browse = () => ui.send("browse", { source: "screens", lesson: lesson.value });
  const lesson = select(ui.model.get("menus").lessons, { onchange: browse });
  lesson.value = "01";
  const from = () => ui.model.get("offered").lesson;
  const grid = h(".lb-offers");
  ticks(ui, grid, {
    shows: (source) => source === "screens",
    origin: ({ screen }) => `${from()} ${screen}`,
    send: ({ screen }, wanted) => ui.send("borrow", { lesson: from(), screen, wanted }),
    draw: ({ screen, heading, about }, toggle) =>
      button([h("span", {}, `${screen}. ${heading}`), h("span.dc-soft", {}, about)], toggle),
  });
  return { panel: h(".dc-stack", {}, field("Borrow screens from", lesson), grid), browse };
}
