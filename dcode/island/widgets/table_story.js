// The story of a finished game. It is asked for once the last move is on the screen, so that no move waits for it.

import { art, fill, h } from "../../ui/base.js";

export function story(ui) {
  const chart = h(".tt-chart", { role: "img" });
  const speaker = ui.speaker(() => ui.model.get("state").story?.aloud);
  const element = h(".tt-story", { hidden: true }, chart, speaker);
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
      chart.setAttribute("aria-label", drawn ?? "");
      const pictures = (state.story?.pictures ?? []).map((svg) => h("div", { "aria-hidden": true }, art(svg)));
      fill(chart, pictures);
    },
  };
}
