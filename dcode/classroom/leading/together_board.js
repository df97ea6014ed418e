// A pupil's card in Decode it together, and the way on to the next.

import { button, fill, h, widget } from "../../ui/base.js";

export default widget("dcode-together", (ui) => {
  const top = h(".dc-row", { style: "justify-content: space-between" });
  fill(ui.body, top, ui.slot("board"));
  ui.watch("state", ({ card, solved }) => {
    const words = solved ? ui.words.done : ui.words.task;
    const about = { primary: solved, "data-key": "onward" };
    const onward = button(solved ? ui.words.next : ui.words.another, () => ui.send("onward", { card }), about);
    fill(top, h("p.dc-title", {}, ui.speaker(words, { onArrival: true, key: "speaker" }), words), onward);
  });
});
