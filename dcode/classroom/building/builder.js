// The form that builds a lesson: the list of its screens, and beside it an editor or a picker.

import { art, button, fill, h, set, widget } from "../../ui/base.js";
import { typist } from "../../ui/controls/typist.js";
import { field } from "../desk/desk.js";
import { Boxes, whenChanged } from "./form_boxes.js";
import { editor } from "./form_editors.js";
import { finishing } from "./form_finish.js";
import { cardPicker, screenPicker } from "./form_pickers.js";
import { previewPane } from "./form_preview.js";

const KINDS = {
  title: "Title",
  words: "Words",
  question: "Question",
  card: "Card",
  game: "Game",
  borrowed: "Borrowed",
  "by hand": "Written by hand",
};
const ONLY_A_NOTE = {
  borrowed: "This screen is from one of our lessons. Preview it here, or open the lesson to reword it.",
  "by hand": "This screen was written in the notebook. The form can move it, and leaves it as it is.",
};

/** Start a lesson, or reopen one. */
function frontPage(ui) {
  const title = h("input.dc-input", { maxlength: 120, autocomplete: "off" });
  const typing = typist(ui, title, "name");
  const start = () => {
    typing.forget();
    ui.send("start", { title: title.value });
  };
  title.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && start());
  const saved = h(".dc-stack");
  const page = h(
    ".dc-stack",
    {},
    h("p", {}, "Make a lesson from cards, questions, a game and screens of ours. It is saved as you go."),
    h(
      ".dc-row.desk-fields.lb-start",
      {},
      field("Title of a new lesson", title),
      button("Start it", start, { primary: true }),
    ),
    saved,
  );
  ui.watch("state", (state) => {
    page.hidden = Boolean(state.file);
    if (state.file) title.value = "";
    if (state.file) return;
    if (!typing.busy() && document.activeElement !== title) title.value = state.title;
    const tile = ([file, name]) =>
      button([h("span", {}, name), h("span.dc-soft", {}, file)], () => ui.send("reopen", { file }));
    const tiles = () => [h("p.desk-eyebrow", {}, "Your lessons"), h(".desk-tiles", {}, state.saved.map(tile))];
    whenChanged(saved, state.saved, () => fill(saved, state.saved.length ? tiles() : null));
  });
  return page;
}

/** Its rows stay while their words change, since leaving a box changes them in the middle of a tap. */
function screenList(ui, choose) {
  const list = h("ol.lb-screens", { "aria-label": "Screens" });
  let shown;
  ui.watch("state", ({ screens, place }) => {
    if (!screens) return;
    const ids = screens.map(({ id }) => id);
    const row = (id) =>
      h(
        "li",
        {},
        button([h("b"), h("span"), h("span.dc-soft")], () => choose(id), { "data-key": id }),
      );
    whenChanged(list, ids, () => fill(list, ids.map(row)));
    screens.forEach(({ kind, heading, about, to_do, warning }, index) => {
      const tile = list.children[index].firstChild;
      const flag = to_do ? "⚠ Not finished" : `${warning ? "⚠ " : ""}${about || KINDS[kind]}`;
      [index + 1, heading, flag].forEach((words, part) => {
        if (tile.children[part].textContent !== String(words)) tile.children[part].textContent = words;
      });
      set(tile, "aria-current", index === place);
    });
    const { offsetTop, offsetHeight } = list.children[place];
    if (shown !== `${ids[place]} ${place}`) {
      list.scrollTop = Math.min(Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight), offsetTop);
    }
    shown = `${ids[place]} ${place}`;
  });
  return list;
}

function editorPane(ui) {
  const [bar, byHand, form, picture] = [h(".dc-row"), h("div"), h(".dc-stack"), h(".lb-picture")];
  const finding = h(".lb-finding", { "aria-live": "polite" });
  let boxes;
  const hear = () => boxes?.hear(ui.model.get("state").fields ?? {}, !ui.root.hasAttribute("data-waiting"));
  ui.root.addEventListener("dcode-answered", () => ui.model.get("state").file && hear());
  ui.watch("state", (state) => {
    if (!state.file) {
      whenChanged(form, null, () => boxes?.close());
      return;
    }
    const { file, screens, place, fixed, edited } = state;
    const { id: screen, kind, to_do, warning } = screens[place];
    whenChanged(form, [file, screen, kind, edited], () => {
      boxes?.close();
      boxes = new Boxes(ui, file, screen, state.fields);
      const { parts, arrange } = editor(boxes, { kind, names: state.boxes, menus: ui.model.get("menus"), picture });
      boxes.changed = arrange;
      arrange();
      fill(form, ONLY_A_NOTE[kind] ? h("p", {}, ONLY_A_NOTE[kind]) : null, parts);
    });
    whenChanged(bar, [screen, kind, place, screens.length], () => {
      const move = (label, name, to) =>
        button(label, () => ui.send("move", { screen, to }), {
          "aria-label": name,
          "aria-disabled": to < fixed || to >= screens.length,
          "data-repeats": true,
        });
      fill(
        bar,
        h("p.desk-eyebrow.lb-grow", {}, `${place + 1} · ${KINDS[kind]}`),
        button("Preview", () => ui.send("choose", { screen, preview: true })),
        place >= fixed && [
          move("↑", "Move up", place - 1),
          move("↓", "Move down", place + 1),
          button("Remove", () => ui.send("remove", { screen })),
        ],
      );
    });
    whenChanged(byHand, [screen, edited], () => {
      byHand.hidden = !edited.length;
      const words = h(
        "span.lb-grow",
        {},
        "Part of this screen was changed in the notebook, so the form leaves it alone.",
      );
      fill(
        byHand,
        h(
          ".dc-panel.dc-tip.dc-row",
          {},
          words,
          button("Write over it", () => ui.send("take_back", { screen })),
        ),
      );
    });
    whenChanged(picture, state.picture, () => fill(picture, state.picture ? art(state.picture) : null));
    whenChanged(finding, [to_do, warning], () => {
      // A mistake in a card has a pointer under it, which needs letters of one width.
      const tag = to_do.includes("^") ? "pre" : "p";
      fill(finding, to_do || warning ? h(`${tag}.dc-panel.dc-tip.lb-as-typed`, {}, to_do || warning) : null);
    });
  });
  return { pane: h(".dc-stack", {}, bar, byHand, form, finding), flush: () => boxes?.flush() };
}

export default widget("dcode-builder", (view) => {
  // Words that are still in a box go first, whatever is pressed.
  const send = (gesture, ...rest) => {
    if (gesture !== "edit") edits.flush();
    return view.send(gesture, ...rest);
  };
  const ui = { ...view, send };
  const edits = editorPane(ui);
  const add = async (kind) => {
    await ui.send("add", { kind });
    show(edits.pane);
    edits.pane.querySelector("[data-box]:not(details *)")?.focus();
  };
  const [cards, ours] = [cardPicker(ui, () => add("card")), screenPicker(ui)];
  const pick = (label, picker) => {
    const opener = button(label, () => {
      show(picker.panel);
      picker.browse();
    });
    return Object.assign(opener, { opens: picker.panel });
  };
  const openers = [pick("Cards", cards), pick("Our screens", ours)];
  const panes = [edits.pane, cards.panel, ours.panel];
  function show(pane) {
    for (const one of panes) one.hidden = one !== pane;
    for (const opener of openers) set(opener, "aria-pressed", opener.opens === pane);
  }

  const adders = h(
    ".dc-row",
    { role: "group", "aria-label": "Add a screen" },
    h("span.desk-eyebrow", {}, "Add"),
    openers[0],
    button("Question", () => add("question")),
    button("Words", () => add("words")),
    button("Game", () => add("game")),
    openers[1],
  );
  const list = screenList(ui, async (screen) => {
    await ui.send("choose", { screen });
    show(edits.pane);
  });
  const [title, savedAs, undo] = [h("p.dc-title"), h("p.dc-soft"), h(".dc-row.lb-undo")];
  const columns = h(".lb-columns", {}, h(".dc-stack", {}, list, undo), h(".dc-panel", {}, panes));
  const work = h(".dc-stack", {}, adders, columns, finishing(ui));
  const head = h(
    ".dc-row",
    {},
    h(".lb-grow", {}, title, savedAs),
    button("All my lessons", () => ui.send("reopen", { file: "" })),
  );
  const preview = previewPane(ui);
  fill(ui.body, frontPage(ui), head, work, preview);

  let before = {};
  ui.watch("state", (state) => {
    const hadFocus = ui.root.contains(document.activeElement) || document.activeElement === document.body;
    head.hidden = !state.file;
    work.hidden = !state.file || Boolean(state.preview);
    if (state.file !== before.file) show(edits.pane);
    title.textContent = state.title;
    whenChanged(undo, state.undo, () => {
      const { words, depth } = state.undo ?? {};
      undo.hidden = !words;
      fill(undo, words && [h("span.dc-soft.lb-grow", {}, words), button("Undo", () => ui.send("undo", { depth }))]);
      if (words) ui.say(words);
    });
    // The button that was pressed has just been hidden, and the keys must not fall to the notebook.
    const turned = state.file !== before.file || Boolean(state.preview) !== Boolean(before.preview);
    if (turned && hadFocus && "file" in before) ui.root.focus({ preventScroll: true });
    savedAs.textContent = `${state.unsaved ? "Not saved yet in" : "Saved in"} ${state.file}`;
    before = state;
  });
});
