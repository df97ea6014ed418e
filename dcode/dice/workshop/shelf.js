// The tool for saving a card, and for looking after the cards that are saved.
import { art, button, filled, h } from "../../ui/base.js";
import { cardPieces } from "../draw/card_aloud.js";

const mark = (flaw) => (flaw ? h("b.ws-flaw", {}, flaw) : null);
const onEnter = (action) => (event) => {
  if (event.key === "Enter" && !event.isComposing) action();
};

export function save(tool, shop) {
  return shop.state.preview ? preview(tool, shop) : list(tool, shop);
}

function list(tool, shop) {
  const { state, nameBox, words } = shop;
  const store = () => shop.send("shelve", { name: nameBox.value });
  nameBox.onkeydown = onEnter(store);
  const row = ([index, title, flaw]) => {
    const fetch = (view) => async () => (await shop.send("fetch", { index, view })) && shop.pick(null);
    const look = async () => {
      Object.assign(tool, { deleting: false, name: null });
      if (await shop.send("preview", { index })) shop.focus("back");
    };
    const action = (label, act) =>
      button(label, act, { "aria-label": `${label} ${title}`, "data-key": `${label} ${index}` });
    const named = h(".ws-named", {}, h("span", {}, title), mark(flaw));
    return h(
      "li",
      {},
      named,
      action(words.see, look),
      action(state.short.play, fetch("play")),
      action(words.change, fetch("build")),
    );
  };
  const rows = state.shelf.map(row).reverse();
  return [
    state.is_card && h(".ws-entry", {}, nameBox, button(words.saveCard, store, { primary: true })),
    state.saved ? h("p", { role: "status" }, shop.speaker(state.saved), `✓ ${state.saved}`) : null,
    rows.length
      ? h("ul.ws-shelf.dc-scroll", { "aria-label": words.savedCards }, rows)
      : h("p.dc-soft", {}, words.noneSaved),
    state.unread.map((problem) => h("p.dc-soft", {}, problem.split("\n")[0])),
    h(
      ".dc-row",
      {},
      button(words.download, shop.download),
      button(words.close, () => shop.pick(null)),
    ),
  ];
}

function preview(tool, shop) {
  const { words } = shop;
  const { name, title, picture, flaw, aloud } = shop.state.preview;
  const rename = () => shop.send("rename", { name: box.value });
  const box = h("input.dc-input", {
    "aria-label": words.newName,
    placeholder: words.nameThis,
    "data-key": "new name",
    maxlength: 60,
    value: tool.name ?? name,
    oninput: () => {
      tool.name = box.value;
    },
    onkeydown: onEnter(rename),
  });
  const ask = (deleting) => () => {
    shop.redraw({ deleting });
    shop.focus(deleting ? "keep" : "delete");
  };
  const question = filled(words.sure, { name: title });
  // “Keep it” takes the place of “Delete”, so that a second tap or a second Enter deletes nothing.
  const sure = [
    h("p.ws-question", { role: "alert" }, question, shop.speaker(question)),
    h(
      ".dc-row",
      {},
      button(words.keepIt, ask(false), { primary: true, "data-key": "keep" }),
      button(words.yesDelete, () => shop.send("delete")),
    ),
  ];
  const choices = [
    h(".ws-entry", {}, box, button(words.rename, rename)),
    h(
      ".dc-row",
      {},
      button(words.delete, ask(true), { "data-key": "delete" }),
      button(words.back, () => shop.send("list_cards"), { "data-key": "back" }),
    ),
  ];
  const drawn = art(picture);
  const speaker = shop.speaker(() => cardPieces(drawn, aloud), { card: true, key: "read the saved card" });
  return [h(".ws-preview", {}, drawn, speaker, mark(flaw)), tool.deleting ? sure : choices];
}
