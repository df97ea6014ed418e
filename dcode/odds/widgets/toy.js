// Draws any toy: Python's picture, whose parts with a data-key can be tapped, then words and buttons.
import { widget, h, fill, art, button } from "../../ui/base.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export default widget("dcode-toy", (ui) => {
  const tap = (key) => ui.send("tap", { key }).then(() => ui.say(`${title.textContent} ${words.textContent}`));
  const spots = () => [...picture.querySelectorAll("[data-key]")];
  let current;

  // The picture is one stop for Tab. The arrow keys move within it.
  const rove = (key) => {
    const all = spots();
    const chosen = all.find((spot) => spot.dataset.key === key) ?? all[0];
    current = chosen?.dataset.key;
    for (const spot of all) spot.setAttribute("tabindex", spot === chosen ? 0 : -1);
    return chosen;
  };
  const onclick = (event) => {
    const key = event.target.closest("[data-key]")?.dataset.key;
    if (key && rove(key)) tap(key);
  };
  const onkeydown = (event) => {
    const spot = event.target.closest("[data-key]");
    if (spot && event.key in ARROWS) rove((nearest(spot, spots(), ARROWS[event.key]) ?? spot).dataset.key).focus();
    else if (spot && (event.key === "Enter" || event.key === " ")) tap(spot.dataset.key);
    else return;
    event.preventDefault();
  };

  const picture = h(".toy-picture", { onclick, onkeydown });
  const title = h("p.dc-title");
  const words = h("p");
  const controls = h(".dc-stack");
  const note = h("p.dc-soft");
  const side = h(".dc-stack.toy-side", {}, h(".dc-panel.toy-words", {}, title, words), controls, note);
  fill(ui.body, h(".toy-both", {}, picture, side));

  ui.watch("state", (scene) => {
    const focused = picture.contains(document.activeElement);
    const layouts = scene.narrow ? { ".toy-wide": scene.picture, ".toy-narrow": scene.narrow } : { div: scene.picture };
    fill(picture, Object.entries(layouts).map(([name, svg]) => h(name, {}, art(svg))));
    const chosen = rove(current);
    if (focused) chosen?.focus({ preventScroll: true });
    chosen?.ownerSVGElement.setAttribute("role", "group"); // an image would hide its buttons from a screen reader
    title.textContent = scene.title;
    words.textContent = scene.words;
    note.textContent = scene.note;
    const make = ([label, key, pressed, repeats]) => button(label, () => tap(key), { "data-key": key, "aria-pressed": pressed, "data-repeats": repeats });
    fill(controls, scene.buttons.map(([heading, row]) =>
      h(row.length > 8 ? ".dc-row.toy-keypad" : ".dc-row", { role: "group", "aria-label": heading || null },
        heading ? h("b.toy-heading", {}, heading) : null, row.map(make))));
  });
});

/** The closest spot in a direction, preferring those straight ahead. */
function nearest(from, spots, [dx, dy]) {
  const middle = (spot) => {
    const { x, y, width, height } = spot.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x0, y0] = middle(from);
  const ahead = spots.map((spot) => {
    const [x, y] = middle(spot);
    return { spot, along: (x - x0) * dx + (y - y0) * dy, aside: Math.abs((x - x0) * dy + (y - y0) * dx) };
  });
  const cost = ({ along, aside }) => along + 2 * aside;
  return ahead.filter(({ along }) => along > 6).sort((a, b) => cost(a) - cost(b))[0]?.spot;
}
