// Which language each notebook is shown in. Its Python has the last word; until then the browser's memory serves.

import { afterRestart, eachNotebook } from "../../../../ui/shims/app.js";
import { remember, remembered } from "../remembered.js";
import { isOurs, nameOf, settings } from "./lessons.js";

export const ENGLISH = "en";
const codes = Object.keys(settings.languages);
const heard = new WeakMap();
const memory = () => remembered(settings.language, codes);

/** A lesson of ours for older pupils, or the desk. */
const inEnglishOnly = (path = "") => isOurs(path) && !Object.hasOwn(settings.translated, nameOf(path));

export function languageOf(panel) {
  if (inEnglishOnly(panel?.context?.path)) return ENGLISH;
  return heard.get(panel?.context) ?? memory().last;
}

/** Our buttons and notices, for a notebook. */
export const wordsOf = (panel) => settings.languages[languageOf(panel)].words;

/** Calls `changed()` whenever this notebook may have a new language. */
export function watchLanguage(app, panel, changed) {
  const hear = ({ detail: { language } }) => {
    if (!codes.includes(language) || inEnglishOnly(panel.context.path)) return;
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

/**
 * An older lesson keeps its widgets in English, as its prose is. In any other, the language that was chosen on the
 * site's pages is that of a pupil who has not chosen their own.
 */
export async function tellKernel({ context, sessionContext }) {
  const { chosen } = memory();
  const set = (name, value) => {
    const code = `__import__("os").environ["${name}"] = "${value}"`;
    return sessionContext.session?.kernel?.requestExecute({ code, silent: true, store_history: false }).done;
  };
  if (inEnglishOnly(context.path)) await set("DCODE_LESSON_LANGUAGE", ENGLISH);
  else if (settings.site && chosen !== settings.language) await set("DCODE_LANGUAGE", chosen);
}

/** A kernel that is restarted has forgotten what it was told. */
export function retellKernels(app) {
  eachNotebook(app, (panel) => afterRestart(panel, () => tellKernel(panel)));
}
