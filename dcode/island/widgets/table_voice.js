// What the table says aloud. Python chooses the words, so that none of them gives away a secret hand.

import { onScreen, readsAll } from "../../ui/speech/speakers.js";

const PARTS = { news: ".tt-news, .tt-tip", find: ".tt-flip", prompt: ".tt-prompt" };

/** The bar's speaker, and `follow`, which reads only what has not been `heard`. */
export function voice(ui, problem, heard) {
  let pieces;
  let said;
  const speaker = ui.speaker(
    () => {
      const shown = pieces.map(({ part, text }) => ({ text, nodes: [...ui.body.querySelectorAll(PARTS[part])] }));
      return problem.textContent ? [problem, shown.at(-1)] : shown;
    },
    { onArrival: true },
  );
  return {
    speaker,
    follow(state) {
      const arriving = !pieces; // the screen's own speaker reads that
      pieces = state.aloud;
      const fresh = pieces.filter(({ id }) => id && !heard.has(id));
      const reading = !arriving && fresh.length > 0 && readsAll(ui.root) && onScreen(ui.root);
      if (reading || arriving) for (const { id } of fresh) heard.add(id);
      if (reading) ui.say(fresh.map(({ text }) => text).join(" "));
      // A screen reader is told all of it, as it stands.
      const sentence = state.tip || `${state.news} ${state.prompt}`;
      if (reading || sentence !== said) ui.say(sentence, { aloud: false });
      said = sentence;
    },
  };
}
