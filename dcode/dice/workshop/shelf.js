// The tool for saving a card, and for looking after the cards that are saved.
import { art, button, h } from "../../ui/base.js";

const mark = (flaw) => (flaw ? h("b.ws-flaw", {}, flaw) : null);
const onEnter = (action) => (event) => {
  if (event.key === "Enter" && !event.isComposing) action();
};

export function save(tool, shop) {
  return shop.state.preview ? preview(tool, shop) : list(tool, shop);
}

function list(tool, shop) {
  const { state, nameBox } = shop;
  const store = () => shop.send("shelve", { name: nameBox.value });
  nameBox.onkeydown = onEnter(store);
  const row = ([index, title, flaw]) => {
    const fetch = (view) => async () => (await shop.send("fetch", { index, view })) && shop.pick(null);
    const look = async () => {
      Object.assign(tool, { deleting: false, name: null });
      if (await shop.send("preview", { index })) shop.focus("Back to my cards");
    };
    const action = (label, act) =>
      button(label, act, { "aria-label": `${label} ${title}`, "data-key": `${label} ${index}` });
    const named = h(".ws-named", {}, h("span", {}, title), mark(flaw));
    return h("li", {}, named, action("See", look), action("Play", fetch("play")), action("Change", fetch("build")));
  };
  const rows = state.shelf.map(row).reverse();
  return [
    state.is_card && h(".ws-entry", {}, nameBox, button("Save this card", store, { primary: true })),
    state.saved ? h("p", { role: "status" }, `✓ ${state.saved}`) : null,
    rows.length
      ? h("ul.ws-shelf.dc-scroll", { "aria-label": "Saved cards" }, rows)
      : h("p.dc-soft", {}, "Cards that you save will be listed here."),
    state.unread.map((problem) => h("p.dc-soft", {}, problem.split("\n")[0])),
    h(
      ".dc-row",
      {},
      button("Download my cards", shop.download),
      button("Close", () => shop.pick(null)),
    ),
  ];
}

function preview(tool, shop) {
  const { name, title, picture, flaw } = shop.state.preview;
  const rename = () => shop.send("rename", { name: box.value });
  const box = h("input.dc-input", {
    "aria-label": "New name",
    placeholder: "Name this card",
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
    shop.focus(deleting ? "Keep it" : "Delete");
  };
  // "Keep it" takes the place of "Delete", so that a second tap or a second Enter deletes nothing.
  const sure = [
    h("p.ws-question", { role: "alert" }, `Delete “${title}” for good?`),
    h(
      ".dc-row",
      {},
      button("Keep it", ask(false), { primary: true }),
      button("Yes, delete it", () => shop.send("delete")),
    ),
  ];
  const choices = [
    h(".ws-entry", {}, box, button("Rename", rename)),
    h(
      ".dc-row",
      {},
      button("Delete", ask(true)),
      button("Back to my cards", () => shop.send("list_cards")),
    ),
  ];
  return [h(".ws-preview", {}, art(picture), mark(flaw)), tool.deleting ? sure : choices];
}
