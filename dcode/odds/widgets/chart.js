// The one chart. Python draws its pieces, and this sets them between the buttons, the slider and the tally's form.
import { widget, h, fill, set, art, button, calm, table } from "../../ui/base.js";
import { tick } from "../../ui/runs/ticks.js";

export default widget("dcode-chart", (ui) => {
  let state;
  let running = null;
  const pattern = `oc-stripes-${Math.random().toString(36).slice(2)}`; // one in a hidden chart would paint nothing
  const title = h("p.dc-title");
  const guess = guessRow(ui, () => state);
  const tally = tallyForm(ui);
  const ours = row("ours", button("Our class", () => tally.toggle(opener), { "aria-expanded": false }));
  const opener = ours.element.firstChild;
  const pooled = row("ours", h("span.oc-name", {}, "Our class"));
  const runs = ui.model.get("state").rows.map(({ name, size }) => {
    // Quick taps are more runs. Only a tap on Stop stops one, and not the second half of the tap that began it.
    const press = (event) => {
      if (!stoppable(size)) run(size);
      else if (event.detail < 2) running = null;
    };
    const start = button(name, press, { primary: true, "data-repeats": true });
    return { size, start, ...row("run", start) };
  });
  const reveal = button("Exact answer", () => ui.send("reveal").then(() => ui.say(state.finding)));
  const fair = h("span.oc-name");
  const exact = row("exact", h(".oc-head", {}, reveal, fair));
  const axis = h(".oc-axis", { "aria-hidden": true });
  const finding = h("p.dc-panel.dc-tip");
  const spread = h(".oc-spread");
  const notice = h("p.dc-soft");
  const small = h("p.dc-soft");
  const rows = [guess.element, ours.element, tally.element, runs.map((one) => one.element), pooled.element, exact.element];
  const ladder = h(".oc-ladder", {}, rows, axis);
  fill(ui.body, title, h(".oc-both", {}, ladder, spread), finding, notice, small);

  const stoppable = (size) => running?.size === size && state.rows.find((one) => one.size === size).done < size && running.begun;

  // Python works in short slices, so the bars grow and a long run can be stopped.
  async function run(size) {
    const mine = (running = { size });
    const latest = () => state.rows.find((one) => one.size === size);
    await ui.send("run", { size });
    mine.begun = true;
    draw();
    while (running === mine && latest().done < size && !ui.model.get("problem") && !ui.signal.aborted) {
      await tick(ui, "more", { size });
    }
    if (running === mine) running = null;
    draw();
    ui.say(`${latest().name}: ${latest().words}, ${latest().detail}. ${state.finding}`);
  }

  function draw() {
    title.textContent = state.question;
    guess.draw();
    ours.draw(state.class, state.pieces.class, "type a tally");
    opener.textContent = state.class.name;
    pooled.element.hidden = !state.pooled;
    if (state.pooled) pooled.draw(state.pooled, state.pieces.pooled);
    tally.draw(state);
    runs.forEach((one, index) => {
      const now = state.rows[index];
      one.start.textContent = stoppable(one.size) ? "Stop" : now.name;
      one.draw(now, state.pieces.rows[index]);
    });
    exact.element.hidden = !state.can_reveal && state.exact === null;
    reveal.hidden = !state.can_reveal;
    set(reveal, "aria-pressed", state.exact !== null);
    fair.textContent = state.can_reveal ? "" : state.exact_name;
    exact.draw({ words: state.exact_words }, state.pieces.exact);
    fill(axis, h(".oc-ticks", {}, art(state.pieces.axis)), h(".oc-measure", {}, state.measure));
    spread.hidden = !state.columns;
    if (state.columns) drawColumns(spread, state);
    for (const [element, words] of [[finding, state.finding], [notice, state.notice], [small, state.small_print]]) {
      element.textContent = words;
      element.hidden = !words;
    }
  }

  // On a link that a teacher leads, the page tells us every second what has been shown to the class.
  let told;
  const hear = ({ detail: pools }) => {
    const tally = pools.find(({ key }) => key === ui.model.get("keep_as"))?.tally ?? null;
    if (told === JSON.stringify(tally)) return;
    told = JSON.stringify(tally);
    ui.model.send({ gesture: "pool", arguments: { tally }, quiet: true }); // nobody waits for the answer
  };
  document.addEventListener("dcode-pools", hear, { signal: ui.signal });

  ui.watch("state", (next) => {
    if (state?.owner && next.owner !== state.owner) running = null;
    state = { ...next, pieces: JSON.parse(JSON.stringify(next.pieces).replaceAll("oc-stripes", pattern)) };
    draw();
  });
});

function row(kind, head) {
  const track = h(".oc-track");
  const value = h(".oc-value");
  const element = h(`.oc-row.oc-${kind}`, {}, head, track, value);
  const bar = () => track.querySelector(".oc-bar");
  const draw = ({ words, detail, done, size, name }, piece, empty = "") => {
    const was = bar()?.getBoundingClientRect().width ?? 0;
    fill(track, art(piece), done > 0 && done < size && h("progress", { value: done, max: size, "aria-label": name }));
    const now = bar()?.getBoundingClientRect().width;
    if (now && !calm()) bar().animate({ transform: [`scaleX(${was / now})`, "none"] }, { duration: 250, easing: "ease-out" });
    fill(value, h("b", {}, words || "?"), h("small", {}, detail || (words ? "" : empty)));
  };
  return { element, draw };
}

function guessRow(ui, current) {
  const say = (value) => (current().chance ? `${Math.round(100 * value)}%` : `${+Number(value).toFixed(2)}`);
  const value = h(".oc-value");
  const marks = h("div");
  const show = (guess) => {
    fill(value, h("b", {}, guess === null ? "?" : say(guess)), h("small", {}, guess === null ? "slide to guess" : ""));
    set(slider, "aria-valuetext", guess === null ? "No guess yet" : say(guess));
  };
  const slider = h("input", {
    type: "range",
    "aria-label": "Your guess",
    oninput: () => show(slider.value),
    onchange: () => ui.send("guess", { value: Number(slider.value) }, { keep: true }),
  });
  const element = h(".oc-row.oc-guess", {}, h("span.oc-name", {}, "Your guess"), h(".oc-track", {}, marks, slider), value);
  let drawn;
  const draw = () => {
    const { scale, guess, pieces } = current();
    fill(marks, art(pieces.guess));
    Object.assign(slider, { min: scale.low, max: scale.high, step: scale.nudge });
    if (guess === drawn) return; // a run in progress must not snatch the slider from a finger
    slider.value = (drawn = guess) ?? scale.low;
    show(guess);
  };
  return { element, draw };
}

function tallyForm(ui) {
  const fields = h(".dc-row");
  let boxes;
  let drawn;
  const onsubmit = async (event) => {
    event.preventDefault();
    const typed = [...fields.querySelectorAll("input")].map((input) => input.value);
    await ui.send("tally", boxes ? { counts: typed } : { results: typed[0] }, { keep: true });
    const { name, words, detail } = ui.model.get("state").class;
    if (!ui.model.get("problem")) ui.say(words ? `${name}: ${words}, ${detail}.` : "The tally is empty.");
  };
  const element = h("form.dc-panel.oc-tally", { hidden: true, onsubmit }, fields);
  const field = (name, value, more) =>
    h("label", {}, name, h("input.dc-input", { value, "data-key": `box ${name}`, autocomplete: "off", ...more }));
  const draw = (state) => {
    const now = JSON.stringify([state.boxes, state.results, state.can_undo, state.owner]);
    if (now === drawn) return; // keep what is being typed
    drawn = now;
    boxes = state.boxes.length > 0;
    const inputs = boxes
      ? state.boxes.map(([name, count]) => field(name, count || "", { inputmode: "numeric", size: 4, placeholder: 0 }))
      : field("Each result, with spaces between (12×3 is three twelves)", state.results, { size: 28 });
    const plot = h("button.dc-button", { "data-key": "plot" }, "Plot it");
    plot.type = "submit";
    const back = [
      button("Undo", () => ui.send("undo_tally"), { "aria-disabled": !state.can_undo, "data-repeats": true }),
      button("Clear", () => ui.send("clear_tally"), { "aria-disabled": !state.class.done }),
    ];
    fill(fields, boxes && h("p", {}, "How many times did each one happen?"), inputs, plot, back);
  };
  const toggle = (opener) => {
    element.hidden = !element.hidden;
    const refusal = ui.root.querySelector(".dc-problem"); // at the widget's foot it would be out of sight
    if (element.hidden) ui.body.after(refusal);
    else element.append(refusal);
    set(opener, "aria-expanded", !element.hidden);
    element.querySelector("input").focus();
  };
  return { element, draw, toggle };
}

function drawColumns(spread, { columns: { bars, axis, series: names }, pieces }) {
  const series = Object.entries(names);
  const key = series.map(([kind, words]) => h("span", {}, h("i", {}, art(pieces.key[kind])), words));
  const numbers = table([axis, ...Object.values(names)],
    bars.map((bar) => [bar.name, ...series.map(([kind]) => bar[kind][1])]), "The columns as numbers");
  const open = spread.querySelector("details")?.open;
  fill(
    spread,
    h(".oc-key", {}, h("b", {}, "How often"), key),
    h(".oc-plot", { role: "img", "aria-label": "How often each outcome came up. A table follows." }, art(pieces.columns)),
    h(".oc-measure", {}, axis),
    series.length > 0 && h("details", { open }, h("summary", { "data-key": "numbers" }, "As a table"), numbers),
  );
}
