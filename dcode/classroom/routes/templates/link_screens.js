// A live lesson on the class link, one screen at a time.

import { h } from "../../../ui/base.js";
import { Narrator } from "../../../ui/screens/narrator.js";
import { intoScreens, Screens } from "../../../ui/screens/screens.js";
import { nameCharts } from "./chart_titles.js";
import { followTeacher } from "./following.js";

const cells = [...document.querySelectorAll("[data-cell]")].map((node) => ({
  node,
  id: node.dataset.cell,
  slide: node.dataset.slide,
  heading: node.querySelector("h1, h2")?.firstChild?.textContent,
}));

const words = JSON.parse(document.getElementById("dcode-settings").textContent).screens;
let screens;
if (intoScreens(cells).length > 1) {
  screens = new Screens({
    page: document.body,
    lesson: decodeURIComponent(location.pathname.split("/").pop()),
    pupil: document.body.dataset.pupil,
    cells: () => cells,
    scroller: () => document.getElementById("rendered_cells"),
    words,
  });
  screens.show(true);
} else {
  // There is no bar to hold the screen's speaker.
  const bar = h(".dc-outpost.lone-speaker");
  const narrator = new Narrator({ bar, nodes: () => cells.map(({ node }) => node) });
  narrator.speak(words);
  if (document.querySelector("main .prose")) bar.append(narrator.button);
  document.querySelector("main").prepend(bar);
  document.body.addEventListener("dcode-aloud", () => narrator.arrive());
}
followTeacher(screens);
nameCharts((picture) => picture.closest("[data-cell]")?.querySelector("code")?.textContent);
