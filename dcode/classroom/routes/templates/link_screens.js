// A live lesson on the class link, one screen at a time.

import { intoScreens, Screens } from "../../../ui/screens/screens.js";
import { nameCharts } from "./chart_titles.js";
import { followTeacher } from "./following.js";

const cells = [...document.querySelectorAll("[data-cell]")].map((node) => ({
  node,
  id: node.dataset.cell,
  slide: node.dataset.slide,
  heading: node.querySelector("h1, h2")?.firstChild?.textContent,
}));

let screens;
if (intoScreens(cells).length > 1) {
  screens = new Screens({
    page: document.body,
    lesson: decodeURIComponent(location.pathname.split("/").pop()),
    pupil: document.body.dataset.pupil,
    cells: () => cells,
    scroller: () => document.getElementById("rendered_cells"),
    words: JSON.parse(document.getElementById("dcode-settings").textContent).words,
  });
  screens.show(true);
}
followTeacher(screens);
nameCharts((picture) => picture.closest("[data-cell]")?.querySelector("code")?.textContent);
