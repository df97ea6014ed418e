// A lesson's words in the pupil's language, laid over its cells as they are drawn. The notebook is not changed.

import { drawMarkdownThrough, eachNotebook } from "../../../../ui/shims/app.js";
import { ENGLISH, languageOf, watchLanguage, wordsOf } from "./language.js";
import { nameOf, settings } from "./lessons.js";
import { wordNotice } from "./notices.js";

const { languages, translated } = settings;
const COMMANDS = ["dcode:start", "dcode:lessons", "dcode:screens"];
const places = new Map(Object.values(languages).flatMap(({ prose }) => prose.map((text, place) => [text, place])));

/** One of our cells, from whichever language it is in. Any other text is left as it is. */
export const told = (text, language) => languages[language].prose[places.get(text.trim())] ?? text;

/** By its name, or if it is a copy under another name, by its first cell. */
const isTranslated = ({ context, content }) =>
  Object.hasOwn(translated, nameOf(context.path)) || Object.values(translated).includes(content.widgets[0]?.model?.id);

export const proseLanguage = (panel) => (isTranslated(panel) ? languageOf(panel) : ENGLISH);

/** The markdown that a pupil sees for a cell's source. */
export const shownFor = (panel, text) => (isTranslated(panel) ? told(text, languageOf(panel)) : text);

export function layProseOver(app) {
  eachNotebook(app, async (panel) => {
    await panel.context.ready;
    const redraws = new WeakMap();

    function layOver(cell) {
      const change = (text) => {
        const ours = places.has(text.trim()) && isTranslated(panel);
        cell.node.lang = ours ? languageOf(panel) : document.documentElement.lang;
        return shownFor(panel, text);
      };
      if (!redraws.has(cell)) redraws.set(cell, drawMarkdownThrough(cell, panel.content.rendermime, change));
      return redraws.get(cell)();
    }

    async function retell() {
      if (panel.isDisposed) return;
      const language = proseLanguage(panel);
      panel.node.dataset.prose = language;
      panel.toolbar.node.lang = languageOf(panel);
      panel.node.style.setProperty("--dc-show-code", JSON.stringify(wordsOf(panel).showCode));
      panel.node.toggleAttribute("data-laid-over", isTranslated(panel) && language !== settings.written);
      wordNotice(panel);
      for (const id of COMMANDS) app.commands.notifyCommandChanged(id);
      await Promise.all(panel.content.widgets.filter(({ model }) => model.type === "markdown").map(layOver));
      panel.node.dispatchEvent(new Event("dcode-prose"));
    }

    retell();
    watchLanguage(app, panel, retell);
    panel.model?.cells.changed.connect(() => queueMicrotask(retell));
  });
}
