// The challenge room: a level's map with its message, or a bar above the board in play.

import { art, button, fill, h, widget } from "../../ui/base.js";
import { carried } from "../../ui/carried.js";
import { withArrows } from "../../ui/controls/arrows.js";

const SETTLE_MS = 400;

/** A long word needs smaller type under its card on a phone, and a very long one does on any screen. */
const length = (text) => (text?.length >= 10 ? "very" : text?.length >= 8);

/** A word of the message, or the gap where it will be. */
const word = (text, isNew, isHere) =>
  h(`span.rm-word${text && isNew ? ".rm-won" : ""}${isHere ? ".rm-here" : ""}`, { "data-long": length(text) }, text);

const total = ({ says, proved }) => h("span.rm-total", {}, says.solved, proved > 0 && [h("span.rm-star"), says.proved]);

export default widget("dcode-room", (ui) => {
  const names = ui.slot("names");
  const board = ui.slot("board");
  const top = h(".dc-stack.rm-top");
  let settled = 0;
  const { words } = ui;
  const left = carried(ui, () => ({ open }));
  let open = 0; // the level whose cards are showing
  names.classList.add("rm-names");
  fill(ui.body, names, top, board);

  // A board is drawn a moment after it is asked for. Only then can all of it be brought into view.
  const arrival = new ResizeObserver(() => {
    ui.root.scrollIntoView({ block: "nearest" });
    if (board.hidden || board.querySelector(".dc-card")) arrival.disconnect();
  });
  ui.signal.addEventListener("abort", () => arrival.disconnect());

  /** Changing between the map and a card removes the pressed button, so the focus needs a new home. */
  async function go(gesture, args, press) {
    // Next card stays under the keyboard's focus, where a second Enter would skip a card.
    if (press?.detail === 0 && performance.now() < settled) return;
    settled = Number.POSITIVE_INFINITY;
    const from = ui.model.get("state").playing?.index;
    await ui.send(gesture, args);
    settled = performance.now() + SETTLE_MS;
    const { playing, groups } = ui.model.get("state");
    if (document.activeElement === ui.root || !ui.root.contains(document.activeElement)) {
      const home = playing ? top.querySelector("button") : top.querySelector(`[data-key="card ${from}"]`);
      home?.focus({ preventScroll: true });
    }
    const message = groups?.[open].message;
    ui.say(playing ? playing.name : message?.whole ? message.caption : words.the_map, {
      aloud: !playing && message?.whole === true,
    });
    arrival.observe(ui.root);
  }

  function stop(state, group, [index, status, name], place) {
    const about = {
      "data-key": `card ${index}`,
      "aria-label": group.labels[place],
      "aria-current": index === state.next,
      onclick: () => go("play", { index }),
    };
    return h(
      `button.rm-stop.rm-${status}`,
      about,
      h("span.rm-number", {}, String(index + 1)),
      group.message ? word(group.message.words[place], index === state.won) : !!name && h("span.rm-name", {}, name),
    );
  }

  function tab(group, place) {
    const onclick = () => {
      open = place;
      draw();
    };
    return h(
      `button.rm-tab.rm-planet-${place}`,
      { "data-key": `level ${place}`, "aria-pressed": place === open, onclick },
      h("span.rm-planet"),
      h("span", {}, h("b", {}, group.name), " ", h("span.rm-score", {}, group.score)),
    );
  }

  function level(state) {
    const group = state.groups[open];
    const { message, cards } = group;
    const named = !message && cards.some(([, , name]) => name);
    const stops = h(
      named ? ".rm-stops.rm-named" : ".rm-stops",
      {},
      cards.map((card, place) => stop(state, group, card, place)),
    );
    return h(
      `.rm-map.rm-planet-${open}${message?.whole ? ".rm-whole" : ""}`,
      {},
      h(".rm-tabs", { "data-repeats": true }, state.groups.map(tab)),
      h(
        ".rm-level",
        { role: "group", "aria-label": group.name },
        message && h("p.dc-unseen", {}, message.spoken),
        withArrows(stops, stops.querySelector('[aria-current="true"]') ?? undefined),
        message && h(".rm-picture", {}, art(message.picture)),
      ),
      message && caption(message, stops),
    );
  }

  /** Its speaker reads the words that have been uncovered, and then what to do. */
  function caption(message, stops) {
    const soFar = {
      text: message.words.filter(Boolean).join(" "),
      nodes: [...stops.querySelectorAll(".rm-word:not(:empty)")],
    };
    const speaker = ui.speaker(() => [soFar.text && soFar, line], { onArrival: true, key: "read the message" });
    const line = h("p.rm-caption", {}, speaker, message.caption);
    return line;
  }

  function map(state) {
    const { says, page, pages } = state;
    const turn = (label, to) =>
      button(label, () => ui.send("map", { page: to }), { "aria-disabled": to < 0 || to >= pages });
    const problems = state.problems.map((problem) => h("pre", {}, problem));
    return [
      h(
        ".dc-row.rm-bar",
        {},
        says.play
          ? button(says.play, () => go("onward"), { primary: true, "data-key": "onward" })
          : h("b.dc-title", {}, words.all_solved),
        total(state),
        !!state.about && h("span.dc-soft.rm-about", {}, state.about),
        pages > 1 && [turn(words.earlier, page - 1), state.page_name, turn(words.later, page + 1)],
      ),
      level(state),
      state.bad_rows > 0 && h("details.dc-panel.dc-tip", {}, h("summary", {}, state.unread), problems),
    ];
  }

  /** The words that lead up to this card's own, beside the picture so far. */
  function strip({ words, here, picture, spoken }) {
    const shown = words.map((text, place) => word(text, place === here, place === here));
    return h(".rm-strip", { role: "img", "aria-label": spoken }, art(picture), shown);
  }

  function bar(state) {
    const { playing } = state;
    const onward = (press) => go("onward", {}, press);
    const remark = playing.remark
      ? h("p.dc-panel.dc-tip.rm-remark", {}, ui.speaker(playing.remark, { onArrival: true }), playing.remark)
      : null;
    return h(
      ".dc-row.rm-bar.rm-playing",
      {},
      button(words.map, () => go("map")),
      playing.message ? strip(playing.message) : (remark ?? total(state)),
      button(words.another, () => go("another")),
      (state.next !== null || playing.ends_message) &&
        button(playing.ends_message ? words.read : words.next, onward, { primary: playing.solved, "data-key": "next" }),
    );
  }

  function draw() {
    const state = ui.model.get("state");
    names.hidden = Boolean(state.playing);
    board.hidden = !state.playing;
    fill(top, state.playing ? bar(state) : map(state));
  }

  ui.watch("state", (state) => {
    open = state.open ?? open;
    draw();
  });
  if (left.open < ui.model.get("state").groups?.length) {
    open = left.open;
    draw();
  }
  if (ui.model.get("state").resume) ui.send("resume");
});
