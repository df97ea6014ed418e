// The site's pages in the language that this browser remembers. routes/site_pages.py writes the settings.

import { remember, remembered } from "./remembered.js";

const { usual, language, addresses } = JSON.parse(document.getElementById("dcode-settings").textContent);
const { last } = remembered(usual, Object.keys(addresses));
const choose = (code) => remember(usual, { last: code, chosen: code });

// The usual address is everyone's, and leads on. An address that names a language is a choice of it.
if (language !== last) {
  if (language === usual) location.replace(addresses[last] + location.hash);
  else if (performance.getEntriesByType("navigation")[0]?.type === "navigate") choose(language);
}

for (const type of ["click", "auxclick"]) {
  document.addEventListener(type, ({ target }) => {
    const code = target.closest?.(".site-languages a")?.hreflang;
    if (code) choose(code);
  });
}
