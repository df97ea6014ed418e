// Which language each notebook is shown in. Its Python has the last word; until then the browser's memory serves.

import { remember, remembered } from "../remembered.js";
import { settings } from "./lessons.js";

export const ENGLISH = "en";
const codes = Object.keys(settings.languages);
const heard = new WeakMap();
const memory = () => remembered(settings.language, codes);

export function languageOf(panel) {
  if (panel?.context?.path === settings.desk) return ENGLISH;
  return heard.get(panel?.context) ?? memory().last;
}

/** Our buttons and notices, for a notebook. */
export const wordsOf = (panel) => settings.languages[languageOf(panel)].words;

/** Calls `changed()` whenever this notebook may have a new language. */
export function watchLanguage(app, panel, changed) {
  const hear = ({ detail: { language } }) => {
    if (!codes.includes(language) || panel.context.path === settings.desk) return;
    const before = languageOf(panel);
    heard.set(panel.context, language);
    if (panel === app.shell.currentWidget) remember(settings.language, { ...memory(), last: language });
    if (language !== before) changed();
  };
  panel.node.addEventListener("dcode-pupil", hear, true);
  const shown = (_, { newValue }) => newValue === panel && changed();
  app.shell.currentChanged.connect(shown);
  panel.disposed.connect(() => app.shell.currentChanged.disconnect(shown));
}

/** The language that was chosen on the site's pages is that of any pupil who has not chosen their own. */
export async function carryChoice(kernel) {
  const { chosen } = memory();
  if (!settings.site || !kernel || chosen === settings.language) return;
  const code = `__import__("os").environ["DCODE_LANGUAGE"] = "${chosen}"`;
  await kernel.requestExecute({ code, silent: true, store_history: false }).done;
}
