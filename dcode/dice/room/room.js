import { widget, h, fill, button } from "../../ui/base.js";
import { withArrows } from "../../ui/controls/arrows.js";

const SETTLE_MS = 400;
const STATUS = { new: "", started: ", started", solved: ", solved" };

export default widget("dcode-room", (ui) => {
  const names = ui.slot("names");
  const board = ui.slot("board");
  const top = h(".dc-stack");
  let settled = 0;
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
    settled = Infinity;
    const from = ui.model.get("state").playing?.index;
    await ui.send(gesture, args);
    settled = performance.now() + SETTLE_MS;
    const { playing } = ui.model.get("state");
    if (document.activeElement === ui.root || !ui.root.contains(document.activeElement)) {
      const home = playing ? top.querySelector("button") : top.querySelector(`[data-key="card ${from}"]`);
      home?.focus({ preventScroll: true });
    }
    ui.say(playing ? (playing.extra ? "A fresh card" : `Card ${playing.index + 1}`) : "The map");
    arrival.observe(ui.root);
  }

  function stop(state, [index, status, name]) {
    const label = state.ours ? name : `Card ${index + 1}${name ? `: ${name}` : ""}`;
    return h(
      `button.rm-stop.rm-${status}`,
      { "data-key": `card ${index}`, "aria-label": label + STATUS[status], "aria-current": index === state.next, onclick: () => go("play", { index }) },
      h("span.rm-number", {}, String(index + 1)),
      !state.ours && name ? h("span.rm-name", {}, name) : null,
    );
  }

  function level(state, { name, cards }, place) {
    const solved = cards.filter(([, status]) => status === "solved").length;
    const named = !state.ours && cards.some(([, , title]) => title);
    const stops = h(named ? ".rm-stops.rm-named" : ".rm-stops", {}, cards.map((card) => stop(state, card)));
    return h(
      `.rm-level.rm-planet-${place}`,
      { role: "group", "aria-label": name },
      h(".rm-heading", {}, h("span.rm-planet"), h("b", {}, name), h("span.rm-score", {}, `${solved} of ${cards.length}`)),
      withArrows(stops, stops.querySelector('[aria-current="true"]') ?? undefined),
    );
  }

  function map(state) {
    const turn = (label, by, can) => button(label, () => ui.send("map", { page: state.page + by }), { "aria-disabled": !can });
    const rows = `${state.bad_rows} ${state.bad_rows === 1 ? "row" : "rows"} of the file could not be read`;
    return [
      h(".dc-row.rm-bar", {},
        state.next === null
          ? h("b.dc-title", {}, "You have solved them all!")
          : button(`Play card ${state.next + 1} →`, () => go("onward"), { primary: true, "data-key": "onward" }),
        h("span.rm-total", {}, h("span.rm-star"), `${state.solved} of ${state.total} solved`),
      ),
      h(".rm-map", {}, state.groups.map((group, place) => level(state, group, place))),
      state.pages > 1 && h(".dc-row", {}, turn("← Earlier", -1, state.page > 0), `Page ${state.page + 1} of ${state.pages}`, turn("Later →", 1, state.page + 1 < state.pages)),
      state.about ? h("p.dc-soft", {}, state.about) : null,
      state.bad_rows > 0 && h("details.dc-panel.dc-tip", {}, h("summary", {}, rows), state.problems.map((problem) => h("pre", {}, problem))),
    ];
  }

  function bar({ playing, next, solved, total }) {
    return [
      h(".dc-row.rm-bar.rm-playing", {},
        button("← Map", () => go("map")),
        h("span.rm-total", { role: "img", "aria-label": `${solved} of ${total} solved` }, h("span.rm-star"), String(solved)),
        button("Another like this", () => go("another")),
        next !== null && button("Next card →", (press) => go("onward", {}, press), { primary: playing.solved }),
      ),
      playing.remark ? h("p.dc-panel.dc-tip", {}, playing.remark) : null,
    ];
  }

  ui.watch("state", (state) => {
    names.hidden = Boolean(state.playing);
    board.hidden = !state.playing;
    fill(top, state.playing ? bar(state) : map(state));
  });
  if (ui.model.get("state").resume) ui.send("resume");
});
