// A notebook in JupyterLab, one screen at a time, and the button that changes between that and the whole.

import { intoScreens, Screens } from "../../../../ui/screens/screens.js";
import { eachNotebook } from "../../../../ui/shims/app.js";
import { ENGLISH, wordsOf } from "./language.js";
import { nameOf, settings } from "./lessons.js";
import { proseLanguage, shownFor, told } from "./prose.js";

const SWITCH = "dcode:screens";
const views = new WeakMap();

/** The lesson form spells a heading's marks as entities. A parsed document runs and fetches nothing. */
const plain = (words) =>
  /[&<]/.test(words) ? new DOMParser().parseFromString(words, "text/html").body.textContent : words;

function cellsOf(panel) {
  return panel.content.widgets.map(({ node, model }) => {
    const text = model.type === "markdown" ? model.sharedModel.getSource().trim() : "";
    node.toggleAttribute("data-says-start", told(text, ENGLISH).endsWith(settings.startLine));
    const slide = model.getMetadata("slideshow")?.slide_type;
    return { node, id: model.id, slide, heading: plain(/^##? +(.*)/.exec(shownFor(panel, text))?.[1] ?? "") };
  });
}

/** The view that was chosen for this notebook in this tab, if any. With no storage, none is remembered. */
function choice(lesson, view) {
  try {
    if (view) sessionStorage.setItem(`dcode-view ${lesson}`, view);
    return sessionStorage.getItem(`dcode-view ${lesson}`);
  } catch {
    return null;
  }
}

/** Shift + Enter and the arrows would go on to a cell that cannot be seen. */
function keepCursorOnScreen({ content }) {
  let last = 0;
  const settle = () => {
    const seen = (index) => content.widgets[index]?.node.inert === false;
    if (!content.isDisposed && !seen(content.activeCellIndex)) {
      content.activeCellIndex = seen(last) ? last : content.widgets.findIndex((_, index) => seen(index));
    }
    last = content.activeCellIndex;
  };
  content.activeCellChanged.connect(() => queueMicrotask(settle));
  return settle;
}

/** Brings a cell into view, if the notebook is in screens. */
export function showScreenOf(panel, id) {
  const view = views.get(panel);
  if (view?.shown) view.goToCell(id);
  return Boolean(view?.shown);
}

export function addScreens(app) {
  const lessonOf = (panel) => nameOf(panel.context.path);
  const current = () => views.get(app.shell.currentWidget);

  app.commands.addCommand(SWITCH, {
    label: () => wordsOf(app.shell.currentWidget)[current()?.shown ? "whole" : "oneScreen"],
    caption: () => wordsOf(app.shell.currentWidget).aboutScreens,
    execute() {
      const [panel, view] = [app.shell.currentWidget, current()];
      if (!view) return;
      const scroller = panel.content.outerNode;
      const { top, height } = scroller.getBoundingClientRect();
      const reading = cellsOf(panel).find(({ node }) => node.getBoundingClientRect().bottom > top + height / 3);
      view.show(!view.shown);
      choice(lessonOf(panel), view.shown ? "screens" : "whole");
      if (view.shown) view.goToCell(reading?.id);
      view.screens[view.index][0].node.scrollIntoView();
      if (view.shown) scroller.scrollTo(0, 0);
      app.commands.notifyCommandChanged(SWITCH);
    },
  });
  app.shell.currentChanged.connect(() => app.commands.notifyCommandChanged(SWITCH));

  eachNotebook(app, async (panel) => {
    await panel.context.ready;
    if (panel.isDisposed) return;
    const [lesson, life] = [lessonOf(panel), new AbortController()];
    const cells = () => cellsOf(panel);
    const scroller = () => panel.content.outerNode;
    const words = () => settings.languages[proseLanguage(panel)].screens;
    const view = new Screens({ page: panel.node, lesson, cells, scroller, words: words(), signal: life.signal });
    views.set(panel, view);
    panel.disposed.connect(() => life.abort());
    panel.node.addEventListener("dcode-screen", keepCursorOnScreen(panel));
    panel.node.addEventListener("dcode-prose", () => {
      if (!panel.isDisposed && view.words !== words()) view.retell(words());
    });

    const redraw = () => {
      if (panel.isDisposed) return;
      const several = intoScreens(cells()).length > 1;
      const usual = settings.inScreens.includes(lesson) ? "screens" : "whole";
      panel.node.toggleAttribute("data-has-screens", several);
      view.show(several && (choice(lesson) ?? usual) === "screens");
      app.commands.notifyCommandChanged(SWITCH);
    };
    redraw();
    panel.model.cells.changed.connect(() => queueMicrotask(redraw));
  });
}
