// The treasure table: puts the parts together, keeps the clock, and listens for each player's key.

import { widget, h, fill, art, button } from "../../ui/base.js";
import { meanings } from "../../ui/controls/keys.js";
import { island, stage } from "./table_island.js";
import { seats } from "./table_seats.js";
import { setup } from "./table_setup.js";

export default widget("dcode-table", (ui) => {
  const fixed = ui.model.get("fixed");
  const clock = stopwatch(ui);
  const sand = island(ui, fixed);
  const deck = h(".tt-stage");
  const bar = h(".tt-bar");
  const players = h(".tt-seats");
  const tools = h(".dc-row.tt-tools");
  const drawer = h(".tt-drawer");
  let state;
  let opened = null; // which drawer is out
  let said = "";

  const call = (seat) => ui.send("call", { seat, moment: state.moment, seconds: clock.seconds() });
  const turn = () => state.phase === "open" && ui.send("go_on", { moment: state.moment });
  const open = (name) => {
    opened = opened === name ? null : name;
    if (opened === "New game" && state.limit) ui.send("pause", { paused: true });
    fill(drawer, opened === "New game" && setup(ui, fixed, state, () => open("New game")));
    draw();
    if (opened && opened !== "Code map") drawer.scrollIntoView({ block: "nearest" });
  };

  function draw() {
    ui.root.dataset.phase = state.phase;
    sand.draw(state, opened === "Code map");
    stage(deck, fixed, state, turn);
    fill(bar, words(state), h(".dc-row.tt-actions", {}, actions(ui, state)), clock.element);
    seats(players, ui, fixed, state, call);
    fill(
      tools,
      button("Help me", () => ui.send("help"), { "aria-disabled": !["open", "choosing"].includes(state.phase) }),
      ["Code map", "Log", "New game"].map((name) => button(name, () => open(name), { "aria-pressed": opened === name })),
      state.limit && button("Pause", () => ui.send("pause", { paused: true })),
      h("p.dc-soft", {}, `First to ${state.target} wins. ${fixed.note}`),
      Boolean(state.notice) && h("p.dc-soft", { role: "note" }, state.notice),
    );
    if (opened === "Log") fill(drawer, log(state));
    if (opened === "Code map" && !drawer.firstChild) fill(drawer, codeMap(fixed));
  }

  ui.root.addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
    const seat = state.seats.findIndex(({ key }) => key === meanings(event)[0]?.toUpperCase());
    if (seat >= 0) call(seat);
  });

  // Messages go under the hands, where an open drawer cannot push them off the screen.
  fill(ui.body, h(".tt-sea", {}, sand.element, deck), bar, players, ui.root.querySelector(".dc-problem"), tools, drawer);
  ui.watch("state", (next) => {
    state = next;
    clock.follow(state);
    draw();
    const sentence = state.tip || `${state.news} ${state.prompt}`;
    if (sentence !== said) ui.say((said = sentence));
  });
});

function words(state) {
  if (state.phase !== "over") {
    const above = state.tip ? h("p.tt-tip", {}, state.tip) : h("p.tt-news", {}, state.news || "The cards are dealt.");
    return h(".tt-words", {}, above, h("p.tt-prompt", {}, state.prompt));
  }
  const facts = state.practise.map((fact) => h("li", {}, fact));
  const ending = state.log.at(-1);
  const people = state.seats.some((seat) => seat.key);
  return h(
    ".tt-words",
    {},
    h("p.tt-news", {}, state.news.slice(0, -ending.length)),
    h("p.tt-prompt", {}, ending),
    facts.length ? h(".tt-practise", {}, h("p", {}, "Facts to practise:"), h("ul", {}, facts)) : null,
    people && !facts.length && h("p", {}, "No wrong answers, so no facts to practise."),
  );
}

function actions(ui, state) {
  // One key for all of them, so that the keyboard stays on whichever button comes next.
  const main = (label, gesture, args, primary = true) =>
    button(label, () => ui.send(gesture, args), { primary, "data-key": label === "I can't" ? label : "next" });
  const { moment, master, timed, target } = state;
  switch (state.phase) {
    case "open":
      return main("Turn a card", "go_on", { moment });
    case "computer":
      return main("See its move", "go_on", { moment });
    case "choosing":
      return main("I can't", "give_up", {}, false);
    case "paused":
      return main("Go", "pause", { paused: false });
    case "pirate":
      return state.seats.map(
        ({ name }, receiver) => receiver !== state.pirate && button(name, () => ui.send("give", { receiver })),
      );
    case "over": {
      const again = { seats: state.seats.map(({ name, kind }) => ({ name, kind })), master, timed, target };
      return button("Play again", () => ui.send("deal", again), { primary: true });
    }
    default:
      return null;
  }
}

const log = (state) =>
  h(
    ".dc-panel.dc-scroll.tt-log",
    { tabindex: 0, role: "group", "aria-label": "The log, newest first", "data-key": "log" },
    state.log.length ? h("ol", { reversed: true }, state.log.map((line) => h("li", {}, line)).reverse()) : "Nothing yet.",
  );

const codeMap = (fixed) =>
  h(".dc-scroll.tt-map", { tabindex: 0, role: "img", "aria-label": fixed.mapWords }, art(fixed.map));

/** Times each moment, and sends one tick when Python says that something falls due. */
function stopwatch(ui) {
  const sand = h("div");
  const element = h(".tt-clock", {}, sand);
  let moment;
  let began;
  let timer;
  let running;
  ui.signal.addEventListener("abort", () => clearTimeout(timer));
  return {
    element,
    seconds: () => (performance.now() - began) / 1000,
    follow(state) {
      if (state.moment === moment) return;
      moment = state.moment;
      began = performance.now();
      clearTimeout(timer);
      running?.cancel();
      element.hidden = !state.limit;
      if (!state.limit) return;
      // Nobody loses a game while they are looking at another tab.
      const due = () => (document.hidden || !ui.root.offsetParent ? ["pause", { paused: true }] : ["tick", { moment }]);
      timer = setTimeout(() => ui.send(...due()), 1000 * state.due);
      const easing = `steps(${state.limit})`;
      running = sand.animate([{ width: "100%" }, { width: "0%" }], { duration: 1000 * state.limit, easing });
    },
  };
}
