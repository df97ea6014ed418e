// A pupil's card in Decode it together, and the way on to the next.

import { button, fill, h, widget } from "../../ui/base.js";

export default widget("dcode-together", (ui) => {
  const top = h(".dc-row", { style: "justify-content: space-between" });
  fill(ui.body, top, ui.slot("board"));
  ui.watch("state", ({ card, solved }) => {
    const words = solved ? "You uncovered a piece!" : "Each card uncovers a piece of the message.";
    const about = { primary: solved, "data-key": "onward" };
    const onward = button(solved ? "Next card" : "Try another card", () => ui.send("onward", { card }), about);
    fill(top, h("p.dc-title", {}, words), onward);
  });
});
