import { widget, h, fill, filled, art, button } from "../../ui/base.js";
import { download } from "../../ui/controls/download.js";
import { typist } from "../../ui/controls/typist.js";
import { carried } from "../../ui/carried.js";
import { bench } from "./bench.js";
import { pieces, spoken } from "./pieces.js";
import { TOOLS } from "./tools.js";

const LOOKS = { one: ".dc-good", none: ".dc-bad", several: ".dc-tip", unfinished: "" };

export default widget("dcode-workshop", (ui) => {
  const { words } = ui;
  const bar = h(".dc-row.ws-bar");
  const card = h(".ws-bench");
  const headline = h(".ws-headline");
  const side = h(".dc-stack.ws-side");
  const typing = typingBox(ui);
  const build = h(".ws-build", {}, h(".ws-column", {}, card, typing.box), h(".ws-column", {}, headline, side));
  const table = ui.slot("table");
  const warning = h("p.dc-panel.dc-tip.ws-warning");
  const notice = h("p.dc-soft");
  const nameBox = h("input.dc-input", { "aria-label": words.nameLabel, placeholder: words.nameYours, "data-key": "name", "data-first": true, maxlength: 60 });
  const naming = typist(ui, nameBox, "call");
  const complaint = ui.root.querySelector(".dc-problem");
  fill(ui.body, bar, build, table, notice);

  // The tool is what is in the pupil's hand, with what has been entered into it so far.
  let { tool = null, owner } = carried(ui, () => ({ tool, owner }));
  let pointer = "mouse";
  let said;
  ui.root.addEventListener("pointerdown", (event) => (pointer = event.pointerType), { signal: ui.signal });
  side.addEventListener("keydown", (event) => event.key === "Escape" && shop.pick(null, { keep: false }));

  const shop = {
    dice: ui.model.get("_dice"),
    words,
    say: ui.say,
    speaker: ui.speaker,
    nameBox,
    focus: (key) => side.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true }),
    get state() {
      return ui.model.get("state");
    },
    /** Resolves to whether Python accepted it. */
    async send(gesture, args) {
      typing.flush();
      naming.flush();
      await ui.send(gesture, args);
      return !ui.model.get("problem");
    },
    /** Puts one tool down, keeping what was entered into it, and picks up the next. */
    async pick(next, { keep = true } = {}) {
      if (keep && tool?.commit && !(await tool.commit())) return false;
      complaint.textContent = "";
      const from = tool?.key;
      tool = next && next.key !== from ? next : null;
      draw();
      const onCard = (key) => [...ui.root.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
      const input = tool?.kind === "sum" || pointer !== "touch" ? side.querySelector("[data-first]") : null;
      const target = tool ? (input ?? side.querySelector("button:not(.dc-speaker)")) : (onCard(from) ?? onCard("add"));
      (build.hidden ? bar.querySelector("button") : target)?.focus({ preventScroll: true });
      if (tool) side.firstChild.scrollIntoView({ block: "nearest" });
      return true;
    },
    redraw(changes) {
      Object.assign(tool, changes);
      draw();
    },
    async download() {
      if (!(await shop.send("download"))) return;
      download(shop.state.file.name, Uint8Array.from(atob(shop.state.file.data), (letter) => letter.charCodeAt(0)));
    },
  };

  const drop = (gesture) => () => {
    tool = null;
    shop.send(gesture).then(draw);
  };
  const look = (view) => async () => (await shop.pick(null)) && shop.send("switch", { view });
  const shelf = async () => {
    if (!(await shop.pick({ kind: "save", key: "shelf" }))) return;
    shop.send("list_cards");
  };

  function toolbar({ view, stuck, is_card, can_undo, has_start, can_start_again, squares, text, typed }) {
    const tab = (label, to) => button(label, look(to), { "aria-pressed": view === to, "aria-disabled": to !== "build" && !is_card && !tool?.commit });
    return [
      h(".dc-row.ws-views", {}, stuck ? [tab(words.copy, "build"), tab(words.place, "play")] : [tab(words.build, "build"), tab(words.play, "play"), tab(words.walk, "walk")]),
      view === "build" && h(".dc-row", {},
        button(words.undo, drop("undo"), { "aria-disabled": !can_undo, "data-repeats": true }),
        has_start && button(words.startAgain, drop("start_again"), { "aria-disabled": !can_start_again }),
        button(words.newCard, drop("clear"), { "aria-disabled": !squares.length && !text && !typed }),
        !stuck && button(words.shelf, shelf, { "data-key": "shelf", "aria-expanded": tool?.kind === "save" }),
      ),
    ];
  }

  const take = (statements) => () => shop.send("put", { statements }).then(() => shop.pick(null));

  function findings({ solutions, suggesting, suggestions, verdict, stuck, more, short }) {
    if (stuck && verdict.kind === "one") return button(words.placeNow, look("play"), { primary: true });
    const several = verdict.kind === "several";
    const shown = ({ picture, yours }, which) =>
      h(".ws-solution", {}, art(picture),
        several && (yours ? h("b", {}, `★ ${words.yourAnswer}`) : button(words.makeMine, () => shop.send("keep", { which }), { "data-key": `keep ${which}` })));
    const offer = (statements) =>
      h("button.ws-chip", { "aria-label": filled(words.add, { clues: statements.map((one) => spoken(one, shop)).join(`, ${short.and} `) }), onclick: take(statements) },
        statements.map((statement, n) => [n ? h("small.ws-and", {}, short.and) : null, h("span.ws-together", {}, pieces(statement, shop))]));
    const lead = suggestions.length ? words.ideas : words.noIdea;
    return [
      solutions.length > 0 && h(several && suggesting ? ".ws-solutions.ws-brief" : ".ws-solutions", {}, solutions.map(shown)),
      several && !stuck && [
        h(".dc-row", {}, button(words.suggest, () => shop.send("suggest"), { "aria-pressed": suggesting }), more && button(words.another, () => shop.send("browse"), { "data-repeats": true })),
        suggesting && [h("p.dc-soft", {}, ui.speaker(lead, { key: "read the ideas" }), lead), h(".dc-row", {}, suggestions.map(offer))],
      ],
    ];
  }

  /** Someone choosing a clue needs the solutions in view. */
  function inHand({ reminder }) {
    const panel = h(".dc-panel.dc-stack.ws-tool", { role: "group", "aria-label": words.tool }, TOOLS[tool.kind](tool, shop));
    const choosing = ["clue", "square"].includes(tool.kind) && !!reminder;
    return [panel, choosing && h(".ws-reminder", {}, art(reminder))];
  }

  function draw() {
    if (ui.signal.aborted) return; // an answer may come after the language has changed
    const { state } = shop;
    const { verdict } = state;
    const newcomer = state.owner !== owner;
    owner = state.owner;
    if (newcomer) {
      tool = null;
      naming.forget();
    }
    if (newcomer || (document.activeElement !== nameBox && !naming.busy())) nameBox.value = state.name;
    const gone = [tool?.square, ...(tool?.pair ?? [])].some((square) => square && !state.squares.includes(square));
    if (gone || (tool?.kind === "shape" && tool.offered && !tool.own && state.squares.length)) tool = null;
    if (!tool && !state.squares.length) tool = { kind: "shape", key: "shape", offered: true };
    build.hidden = state.view !== "build";
    table.hidden = !build.hidden;
    fill(warning, ui.speaker({ text: state.warning, nodes: [warning] }, { key: "read the warning" }), state.warning);
    warning.hidden = state.view !== "play" || !state.warning;
    notice.textContent = state.notice;
    notice.hidden = !state.notice || build.hidden; // a board gives its own
    const wasNaming = document.activeElement === nameBox;
    fill(side, tool ? inHand(state) : findings(state));
    if (wasNaming) nameBox.focus({ preventScroll: true });
    fill(bar, toolbar(state), warning);
    drawCard();
    const previewing = tool?.kind === "save" && state.preview; // another card, which this verdict is not about
    // While a tool is out, its keys must not shift under a finger as the verdict changes.
    const panel = h(`.dc-panel${LOOKS[verdict.kind]}`, {}, h("p.dc-title", {}, verdict.headline), (!tool || tool.offered) && h("p", {}, verdict.advice));
    const aloud = `${verdict.headline.replace(/(?<!!)$/, ".")} ${verdict.advice}`;
    panel.prepend(ui.speaker({ text: aloud, nodes: [panel] }, { onArrival: true, key: "read the verdict" }));
    fill(headline, !previewing && panel);
    (build.hidden ? ui.root : headline).append(complaint);
    typing.show(state, newcomer);
    if (said && said !== verdict.headline + verdict.advice && !build.hidden) ui.say(aloud);
    said = verdict.headline + verdict.advice;
  }
  const drawCard = () => fill(card, bench(shop, tool, drop("roll")));

  // Redrawing the tool while a name is being typed would put a tablet's keyboard away.
  let rest;
  ui.watch("state", ({ name, title, ...others }) => {
    const before = rest;
    rest = JSON.stringify(others);
    if (rest === before && tool?.kind === "save" && (naming.busy() || nameBox.value.trim() === name)) drawCard();
    else draw();
  });
});

/** The card as text. It follows the pointing, but is never rewritten under a typist's hands. */
function typingBox(ui) {
  const { words } = ui;
  const { called } = ui.model.get("state");
  const text = h("textarea.dc-input", {
    rows: 2,
    placeholder: `A1 ? B1 = 6; ${called.red} > ${called.blue}`,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const { flush, forget, busy } = typist(ui, text, "write");
  const fault = h("pre", { role: "status" });
  const show = (state, newcomer) => {
    if (fault.textContent !== (state.typing ?? "")) fill(fault, state.typing && [ui.speaker({ text: state.typing_aloud, nodes: [fault] }), state.typing]);
    text.setAttribute("aria-invalid", Boolean(state.typing));
    if (newcomer) forget();
    if (newcomer || (document.activeElement !== text && !busy())) text.value = state.typed ?? state.text;
  };
  return { box: h(".ws-typing", {}, h("label", {}, h("span.dc-soft", {}, words.orType), text), fault), show, flush };
}
