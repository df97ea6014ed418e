// The treasure table: puts the parts together, keeps the clock, and listens for each player's key.

import { widget, h, fill, set, art, button } from "../../ui/base.js";
import { meanings } from "../../ui/controls/keys.js";
import { island, stage } from "./table_island.js";
import { seats } from "./table_seats.js";
import { refill, setup } from "./table_setup.js";
import { story } from "./table_story.js";
import { voice } from "./table_voice.js";

// What only the browser knows of each table, which must outlast a change of language.
const memories = new WeakMap();

export default widget("dcode-table", (ui) => {
  const fixed = ui.model.get("fixed");
  if (!memories.has(ui.root)) memories.set(ui.root, { heard: new Set() });
  const memory = memories.get(ui.root);
  const clock = stopwatch(ui, memory);
  const sand = island(ui, fixed);
  const tale = story(ui);
  const deck = h(".tt-stage");
  const facts = h(".tt-practise", { tabindex: 0, role: "group", "aria-label": ui.words.practise });
  const problem = ui.root.querySelector(".dc-problem");
  const [lines, choices] = [h(".tt-lines"), h(".dc-row.tt-actions")];
  const speech = h(".tt-words", {}, problem, lines);
  const aloud = voice(ui, problem, memory.heard);
  const players = h(".tt-seats");
  const tools = h(".dc-row.tt-tools");
  const drawer = h(".tt-drawer");
  let state;
  let opened = null; // which drawer is out
  let mapped = memory.mapped ?? false; // whether each chest has its pairs under it

  const call = (seat) => {
    if (opened) open(opened);
    return ui.send("call", { seat, moment: state.moment, seconds: clock.seconds() });
  };
  const turn = () => state.phase === "open" && ui.send("go_on", { moment: state.moment });
  const open = (name) => {
    opened = opened === name ? null : name;
    if (opened && state.limit) ui.send("pause", { paused: true }); // a drawer may cover the chests
    fill(drawer, opened === "map" && codeMap(fixed), opened === "setup" && setup(ui, fixed, state, () => open("setup")));
    (opened === "setup" ? drawer : speech).prepend(fill(problem));
    draw();
    if (opened) drawer.scrollIntoView({ block: "nearest" });
  };
  const map = () => {
    mapped = !mapped;
    if (opened) open(opened);
    else draw();
  };
  const opener = (label, name) => button(label, () => open(name), { "aria-pressed": opened === name });

  function draw() {
    ui.root.dataset.phase = state.phase;
    set(ui.root, "data-drawer", opened);
    set(ui.root, "data-mapped", mapped);
    sand.draw(state, mapped);
    stage(deck, ui, fixed, state, turn);
    tale.draw(state);
    practise(facts, ui, state);
    fill(lines, words(state), Boolean(state.notice) && h("p.dc-soft", { role: "note" }, state.notice));
    fill(choices, actions(ui, state));
    seats(players, ui, fixed, state, call);
    const help = () => {
      if (opened) open(opened);
      ui.send("help");
    };
    fill(
      tools,
      button(ui.words.help, help, { "aria-disabled": !["open", "choosing"].includes(state.phase) }),
      button(ui.words.map, map, { "aria-pressed": mapped }),
      mapped && opener(ui.words.wholeMap, "map"),
      h(".tt-gap"),
      state.limit && button(ui.words.pause, () => ui.send("pause", { paused: true })),
      opener(ui.words.log, "log"),
      opener(ui.words.newGame, "setup"),
    );
    if (opened === "log") fill(drawer, log(ui, state));
  }

  ui.root.addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
    const seat = state.seats.findIndex(({ key }) => key === meanings(event)[0]?.toUpperCase());
    if (seat >= 0) call(seat);
  }, { signal: ui.signal });

  const bar = h(".tt-bar", {}, h(".tt-told", {}, speech, aloud.speaker), choices, clock.element);
  fill(ui.body, h(".tt-sea", {}, sand.element, tale.element, facts, deck), bar, players, tools, drawer);
  ui.watch("state", (next) => {
    const resumed = next.limit || next.game !== state?.game;
    state = next;
    clock.follow(state);
    if (opened === "log" && resumed) open(opened);
    else draw();
    aloud.follow(state);
  });
  if (memory.opened) open(memory.opened);
  if (memory.opened === "setup") refill(drawer, memory.form);
  ui.signal.addEventListener("abort", () => Object.assign(memory, { opened, mapped, form: drawer }));
});

function words(state) {
  if (state.phase !== "over") {
    const news = state.news || state.dealt;
    return [state.tip ? h("p.tt-tip", {}, state.tip) : h("p.tt-news", {}, news), h("p.tt-prompt", {}, state.prompt)];
  }
  const ending = state.log.at(-1);
  return [h("p.tt-news", {}, state.news.slice(0, -ending.length)), h("p.tt-prompt", {}, ending)];
}

/** At the end, the facts that people missed lie beside the story. */
function practise(element, ui, state) {
  element.hidden = state.phase !== "over" || !state.seats.some((seat) => seat.key);
  const facts = state.practise.map((fact) => h("li", {}, fact));
  const speaker = () => ui.speaker(() => [...element.querySelectorAll("p, li")], { key: "read facts" });
  if (facts.length) fill(element, h("p", {}, ui.words.practiseThese), h("ul", {}, facts), speaker());
  else fill(element, !element.hidden && [h("p", {}, ui.words.nothingToPractise), speaker()]);
}

function actions(ui, state) {
  // One key for all of them, so that the keyboard stays on whichever button comes next.
  const main = (label, gesture, args, primary = true) =>
    button(label, () => ui.send(gesture, args), { primary, "data-key": primary ? "next" : gesture });
  const { moment, master, timed, target } = state;
  switch (state.phase) {
    case "open":
      return main(ui.words.turn, "go_on", { moment });
    case "computer":
      return main(ui.words.seeMove, "go_on", { moment });
    case "choosing":
      return main(ui.words.cannot, "give_up", {}, false);
    case "paused":
      return main(ui.words.go, "pause", { paused: false });
    case "pirate":
      return state.seats.map(
        ({ name }, receiver) => receiver !== state.pirate && button(h("span", {}, name), () => ui.send("give", { receiver }), { "data-key": `give ${receiver}` }),
      );
    case "over": {
      const again = { seats: state.seats.map(({ name, kind }) => ({ name, kind })), master, timed, target };
      return button(ui.words.again, () => ui.send("deal", again), { primary: true });
    }
    default:
      return null;
  }
}

const log = (ui, state) =>
  h(
    ".dc-panel.dc-scroll.tt-log",
    { tabindex: 0, role: "group", "aria-label": ui.words.wholeLog, "data-key": "log" },
    ui.speaker(() => (state.log.length ? [...ui.body.querySelectorAll(".tt-log li")] : ui.words.emptyLog), { key: "read log" }),
    state.log.length ? h("ol", { reversed: true }, state.log.map((line) => h("li", {}, line)).reverse()) : ui.words.emptyLog,
  );

const codeMap = (fixed) =>
  h(".dc-scroll.tt-map", { tabindex: 0, role: "img", "aria-label": fixed.mapWords }, art(fixed.map));

/** Times each moment, and sends one tick when Python says that something falls due. */
function stopwatch(ui, memory) {
  const sand = h("div");
  const element = h(".tt-clock", {}, sand);
  let moment;
  let began;
  let timer;
  let running;
  let ticking = false;
  // Nobody loses a game while they are looking at another tab, or at another screen of the lesson.
  const away = () => document.hidden || !ui.root.offsetParent || ui.root.closest("[data-off-screen], [inert]");
  const pauseIfAway = () => ticking && away() && ui.send("pause", { paused: true });
  document.addEventListener("dcode-screen", pauseIfAway, { capture: true, signal: ui.signal });
  ui.signal.addEventListener("abort", () => clearTimeout(timer));
  return {
    element,
    seconds: () => (performance.now() - began) / 1000,
    follow(state) {
      if (state.moment === moment) return;
      moment = state.moment;
      if (memory.moment !== moment) Object.assign(memory, { moment, began: performance.now() });
      began = memory.began;
      const gone = performance.now() - began;
      clearTimeout(timer);
      running?.cancel();
      element.hidden = !state.limit;
      ticking = Boolean(state.limit);
      if (!state.limit) return;
      const due = () => (away() ? ["pause", { paused: true }] : ["tick", { moment }]);
      timer = setTimeout(() => ui.send(...due()), 1000 * state.due - gone);
      const easing = `steps(${state.limit})`;
      running = sand.animate([{ width: "100%" }, { width: "0%" }], { duration: 1000 * state.limit, delay: -gone, easing });
    },
  };
}
