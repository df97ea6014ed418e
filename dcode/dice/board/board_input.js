// Dragging and keys for the dice board. Both end in the same moves as a tap.

import { h } from "../../ui/base.js";
import { meanings } from "../../ui/controls/keys.js";
import { twoDigits } from "../two_digits.js";

const DRAG_PX = 8;
const SIGN_KEYS = { "+": "+", "=": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function middle(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

const smallest = (items, cost) => items.reduce((best, item) => (cost(item) < cost(best) ? item : best), items[0]);

/** Lets any button that shows a die be dragged. `hands` is the board's set of moves. */
export function listenForDrags(root, hands, signal) {
  const on = (kind, handler) => root.addEventListener(kind, handler, { signal });
  let drag = null;
  let dropped = false;

  // Small fingers miss, so the nearest spot within a die's width takes the drop.
  function target({ clientX, clientY }) {
    const distance = (spot) => Math.hypot(middle(spot)[0] - clientX, middle(spot)[1] - clientY);
    const spot = smallest([...root.querySelectorAll(".dc-spot.dc-fits")], distance);
    return spot && distance(spot) < spot.offsetWidth * 0.9 ? spot : null;
  }

  function finish() {
    drag.ghost?.remove();
    drag.over?.classList.remove("dc-over");
    drag.from.classList.remove("dc-lifted");
    drag = null;
  }

  on("pointerdown", (event) => {
    const from = event.target.closest("[data-die]");
    dropped = false;
    if (!from || event.button !== 0 || !event.isPrimary) return;
    if (drag) finish();
    drag = { from, id: from.dataset.die, pointer: event.pointerId, x: event.clientX, y: event.clientY };
    from.setPointerCapture(event.pointerId);
  });

  on("pointermove", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    if (!drag.ghost) {
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_PX) return;
      drag.ghost = root.appendChild(h(".dc-ghost", {}, drag.from.firstChild.cloneNode(true)));
      drag.ghost.style.width = `${drag.from.offsetWidth}px`;
      drag.from.classList.add("dc-lifted");
      hands.pickUp(drag.id);
    }
    const { left, top } = root.getBoundingClientRect();
    Object.assign(drag.ghost.style, { left: `${event.clientX - left}px`, top: `${event.clientY - top}px` });
    drag.over?.classList.remove("dc-over");
    drag.over = target(event);
    drag.over?.classList.add("dc-over");
  });

  on("pointerup", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const { ghost, id, from, x, y } = drag;
    const spot = ghost && target(event);
    finish();
    if (!ghost) return;
    const wobbled = Math.hypot(event.clientX - x, event.clientY - y) < from.offsetWidth / 3;
    dropped = true;
    hands.letGo();
    if (wobbled) hands.tap(from);
    else if (spot) hands.put(id, spot.dataset.spot);
    else if (!document.elementFromPoint(event.clientX, event.clientY)?.closest(".dc-card")) hands.put(id, null);
  });

  on("pointercancel", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    finish();
    hands.letGo();
  });

  on("click", (event) => {
    const die = event.target.closest(".dc-spot, .dc-waiting");
    if (die && !(dropped && event.detail)) hands.tap(die); // a drag ends with a click too
    dropped = false;
  });
}

export function listenForKeys(root, hands, signal) {
  const on = (kind, handler) => root.addEventListener(kind, handler, { signal });
  const longNumber = twoDigits();
  on("keyup", ({ key }) => key !== "Shift" && root.setAttribute("data-keys", ""));
  on("keydown", (event) => {
    const keys = meanings(event);
    const [key] = keys;
    const faces = keys.map((one) => (/^\d$/.test(one) ? Number(one) : SIGN_KEYS[one])).filter((face) => face !== undefined);
    const place = event.target.closest(".dc-spot, .dc-waiting");
    const spot = place?.dataset.spot;
    const long = longNumber(event, keys, place ?? hands.chosen);
    if (hands.table.hidden || event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;

    if (key === "u" || key === "z") hands.undo();
    else if (key === "h") hands.hint();
    else if (key === "Escape") hands.letGo();
    else if (faces.length) hands.type(place, [long, ...faces]);
    else if (place && key in ARROWS) neighbour(root, place, ARROWS[key])?.focus();
    else if (spot && /^[a-z]$/.test(key)) hands.colour(spot, key);
    else if (spot && (key === "Delete" || key === "Backspace")) hands.put(place.dataset.die, null);
    else return;
    event.preventDefault();
  });
}

/** The nearest square, circle or waiting die in a direction. Straight ahead counts for most. */
function neighbour(root, from, [dx, dy]) {
  const [x, y] = middle(from);
  const ahead = (other) => (middle(other)[0] - x) * dx + (middle(other)[1] - y) * dy;
  const aside = (other) => Math.abs((middle(other)[0] - x) * dy + (middle(other)[1] - y) * dx);
  const others = [...root.querySelectorAll(".dc-spot, .dc-waiting:not(:disabled)")];
  return smallest(others.filter((other) => ahead(other) > 8), (other) => ahead(other) + 3 * aside(other));
}
