// A picture of some cards, and a speaker that says what they are.

import { art, fill, h, PHONE, widget } from "../../ui/base.js";

export default widget("dcode-picture", (ui) => {
  ui.watch("state", ({ picture, narrow, alt }) => {
    const shown = (matchMedia(PHONE).matches && narrow) || picture;
    fill(ui.body, h(".dc-picture", {}, art(shown), ui.speaker(alt, { onArrival: true })));
  });
});
