import { widget, h, fill, button } from "../../ui/base.js";
import { field, sidesMenu, paper, downloads } from "./desk.js";

export default widget("dcode-shelf", (ui) => {
  const { fields, chosen } = paper(ui.model.get("state"));
  const { line, ask } = downloads(ui);
  const sides = sidesMenu();
  const item = ({ what, title, about }) => {
    const label = [h("span", {}, title), h("span.dc-soft", {}, about)];
    return button(label, () => ask("download", { what, sides: +sides.value, ...chosen() }, "Making it…"));
  };
  fill(ui.body, h(".dc-row", {}, fields, field("Paper dice show", sides)), h(".desk-tiles", {}, ui.model.get("state").items.map(item)), line);
});
