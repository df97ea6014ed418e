// The story of a finished game. It is asked for once the last move is on the screen, so that no move waits for it.

import { art, fill, h } from "../../ui/base.js";

export function story(ui) {
  const element = h(".tt-story", { role: "img", hidden: true });
  let asked;
  let drawn;
  return {
    element,
    draw(state) {
      if (state.phase === "over" && !state.story && asked !== state.game) {
        asked = state.game;
        ui.send("tell_story");
      }
      if (state.story?.words === drawn) return;
      drawn = state.story?.words;
      element.hidden = !drawn;
      element.setAttribute("aria-label", drawn ?? "");
      const pictures = (state.story?.pictures ?? []).map((svg) => h("div", { "aria-hidden": true }, art(svg)));
      fill(element, pictures);
    },
  };
}
