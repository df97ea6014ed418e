// One slider moves the dice, the sentence, the candidates and the count together.

import { widget, h, fill, filled, filledWith, set, art, button } from "../../ui/base.js";
import { carried } from "../../ui/carried.js";
import { cardSpeaker } from "../draw/card_aloud.js";

const CASES_PX = 14; // the type beside which the cases have their own size
const SMALLEST_PX = 15;

/** What is still possible on each square and circle. With `plain`, the latest losses are simply gone. */
function candidates(state, stop, plain, words) {
  const chip = (face, fate, style) => {
    const shown = plain && fate === "struck" ? "gone" : fate;
    return h(`span.dc-chip.dc-${shown}`, { style }, shown === "gone" ? "" : face);
  };
  const named = (fates, faces, fate) => faces.filter((_, index) => fates[index] === fate);
  const box = (title, spoken, rows) => {
    const struck = plain ? "" : spoken("struck");
    const left = filled(spoken("left") ? words.can_be : words.nothing, { place: title, values: spoken("left") });
    const label = struck ? `${left} ${filled(words.ruled_out, { values: struck })}` : left;
    return h(".dc-options", { role: "img", "aria-label": label }, h("b", {}, title), rows);
  };
  const squares = Object.entries(stop.squares).map(([square, byColour]) => {
    const colours = Object.entries(byColour);
    const spoken = (fate) =>
      colours
        .filter(([, fates]) => fates.includes(fate))
        .map(([colour, fates]) => `${state.colours[colour][2]} ${named(fates, state.numbers, fate).join(", ")}`)
        .join("; ");
    const rows = colours.map(([colour, fates]) => {
      const [paint, ink] = state.colours[colour];
      const chips = fates.map((fate, index) => chip(state.numbers[index], fate, `--paint:${paint};--on-paint:${ink}`));
      return h(".dc-chips", {}, h("i", {}, colour[0].toUpperCase()), chips);
    });
    return box(state.squares[square], spoken, rows);
  });
  const circles = stop.circles.map((fates, circle) => {
    const chips = fates.map((fate, index) => chip(state.signs[index], fate));
    const spoken = (fate) => named(fates, state.signs, fate).join(", ");
    return box(state.circles[circle], spoken, h(".dc-chips.dc-signs", {}, chips));
  });
  return [h("p.dc-soft", {}, words.possible), h(".dc-boxes", {}, squares), h(".dc-boxes.dc-circles", {}, circles)];
}

/** The rows of dice grow and shrink with the type. */
function cases(svg) {
  const rows = art(svg);
  rows.setAttribute("preserveAspectRatio", "xMinYMin");
  rows.style.setProperty("--wide", `${rows.getAttribute("width") / CASES_PX}em`);
  rows.style.setProperty("--deep", rows.getAttribute("height"));
  return rows;
}

export default widget("dcode-walk", (ui) => {
  let state;
  const { words } = ui;
  const earlier = carried(ui, () => ({ round: state?.round, position, revealed, modes }));
  let position = earlier.position ?? 0;
  let revealed = earlier.revealed ?? 0; // the furthest stop whose answer has been shown
  const modes = earlier.modes ?? {};

  const asking = () => modes.predict && position > revealed && !!state.stops[position].question;
  function go(to) {
    position = Math.max(0, Math.min(state.stops.length - 1, to));
    revealed = Math.min(revealed, position);
    draw(true);
  }
  function forward() {
    if (!asking()) return go(position + 1);
    revealed = position;
    draw(true);
  }
  const toggle = (label, mode) =>
    button(label, () => {
      modes[mode] = !modes[mode];
      if (mode === "predict") revealed = position;
      if (mode === "map") askForMaps();
      draw(false);
    });
  const askForMaps = () => modes.map && ui.send("draw_maps", { width: reason.offsetWidth });

  const slider = h("input", { type: "range", min: 0, "aria-label": words.step, oninput: () => go(Number(slider.value)) });
  const back = button(words.back, () => go(position - 1), { "data-repeats": true });
  const next = button(words.next, forward, { primary: true });
  const switches = {
    predict: toggle(words.predict, "predict"),
    map: toggle(words.map, "map"),
    projector: toggle(words.projector, "projector"),
  };
  const details = button("", () => ui.send("detail", { wanted: !state.detailed }));
  const [card, reason, count, options] = [h(".dc-card"), h("div"), h("p.dc-count"), h(".dc-stack.dc-candidates")];
  const readStep = ui.speaker(() => [state.stops[position].title, ...reason.querySelectorAll(".dc-sentence, li")], { onArrival: true, key: "read the step" });
  const speaker = cardSpeaker(ui, () => card.firstChild, () => state.aloud);
  const [picture, right] = [h(".dc-picture", {}, card, count, speaker), h(".dc-stack.dc-right", {}, reason, options)];
  fill(
    ui.body,
    h(".dc-row.dc-controls", {}, h(".dc-slide", {}, back, slider, next), Object.values(switches), details),
    h(".dc-stage", {}, picture, right),
  );

  /** Nobody scrolls a projector. The type gives way, a little at a time, until the whole step shows. */
  function fit() {
    reason.style.fontSize = "";
    const cutOff = () => reason.scrollHeight > reason.clientHeight;
    let size = parseFloat(getComputedStyle(reason).fontSize);
    while (size > SMALLEST_PX && cutOff()) reason.style.fontSize = `${(size = Math.max(SMALLEST_PX, size * 0.9))}px`;
    set(reason, "tabindex", cutOff() && 0);
  }
  let width;
  const widths = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width !== width) requestAnimationFrame(fit);
    width = contentRect.width;
  });
  widths.observe(ui.root);
  ui.signal.addEventListener("abort", () => widths.disconnect());
  window.addEventListener("resize", fit, { signal: ui.signal });

  // A presenter's clicker sends Page Down and Page Up.
  ui.root.addEventListener("keydown", (event) => {
    if (event.key === "PageDown" || event.key === "ArrowRight") forward();
    else if (event.key === "PageUp" || event.key === "ArrowLeft") go(position - 1);
    else return;
    event.preventDefault();
  }, { signal: ui.signal });

  function draw(announce) {
    const stop = state.stops[position];
    const held = !!asking();
    const seen = held ? state.stops[position - 1] : stop;
    const sentences = held ? [stop.question] : stop.sentences;

    Object.assign(slider, { max: state.stops.length - 1, value: position });
    set(slider, "aria-valuetext", stop.title);
    set(back, "aria-disabled", position === 0);
    set(next, "aria-disabled", position === state.stops.length - 1);
    set(next, "data-repeats", !modes.predict); // a second tap would give the answer away
    next.textContent = held ? words.show : words.next;
    for (const [mode, control] of Object.entries(switches)) set(control, "aria-pressed", !!modes[mode]);
    set(ui.root, "data-projector", modes.projector);

    fill(card, art(seen.svg));
    for (const glow of card.querySelectorAll("[data-lit]")) {
      if (!stop.lit.includes(Number(glow.dataset.lit))) glow.remove();
    }
    const tone = held ? "tip" : stop.tone;
    reason.className = `dc-reason dc-panel ${tone ? `dc-${tone}` : ""}`;
    fill(
      reason,
      h(".dc-row", {}, h("b", {}, stop.title), !held && stop.badge && h("span.dc-badge", {}, stop.badge), readStep),
      h("p.dc-sentence", {}, sentences.map((said, index) => (index ? [" ", h("strong", {}, said)] : said))),
      !held && !modes.map && !!stop.cases && cases(stop.cases),
      stop.checks?.length > 0 && h("ul.dc-checks", {}, stop.checks.map((check) => h("li", {}, check))),
    );
    const before = state.stops[position - 1]?.remaining;
    const dropped = !held && before && before !== seen.remaining;
    fill(count, filledWith(seen.tally, { ways: [!!dropped && [h("s", { "aria-hidden": true }, before), " "], h("b", {}, seen.remaining)] }));
    count.hidden = !state.detailed;
    details.hidden = !state.detail_switch;
    details.textContent = state.detail_switch;
    set(details, "aria-pressed", state.detailed);
    const maps = modes.map ? ui.model.get("maps") : [];
    if (maps.length) fill(options, art(maps[Math.min(position - held, maps.length - 1)]));
    else fill(options, !stop.checks?.length && candidates(state, seen, held, words));
    fit();
    if (announce) ui.say(`${stop.title}. ${sentences.join(" ")}${state.detailed ? ` ${filled(seen.tally, { ways: seen.remaining })}.` : ""}`);
  }

  ui.watch("state", (latest) => {
    if (latest.round !== (state ?? earlier).round) position = revealed = 0;
    state = latest;
    modes.predict ??= state.predict;
    modes.projector ??= state.projector;
    ui.root.style.setProperty("--aspect", state.aspect);
    const squares = Object.keys(state.stops[0].squares).length;
    ui.root.style.setProperty("--squares", squares * state.numbers.length > 27 ? 2 : squares);
    ui.root.style.setProperty("--sides", state.numbers.length);
    set(ui.root, "data-many-sides", state.numbers.length > 6);
    askForMaps();
    draw(false);
  });
  ui.watch("maps", () => draw(false));
});
