// A picture of some cards, and a speaker that says what they are.

import { art, fill, h, widget } from "../../ui/base.js";

export default widget("dcode-picture", (ui) => {
  ui.watch("state", ({ picture, alt }) => {
    fill(ui.body, h(".dc-picture", {}, art(picture), ui.speaker(alt, { onArrival: true })));
  });
});
