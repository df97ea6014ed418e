// What a browser remembers of languages: the `last` that a lesson spoke, and the one `chosen` for the site.
// Both are forgotten when the teacher changes the usual language.

const KEY = "dcode-language";
const VERSION = 1;

export function remembered(usual, codes) {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY));
    const known = (code) => (codes.includes(code) ? code : usual);
    if (kept.version === VERSION && kept.usual === usual) return { last: known(kept.last), chosen: known(kept.chosen) };
  } catch {
    // Nothing has been kept, or nothing can be.
  }
  return { last: usual, chosen: usual };
}

export function remember(usual, { last, chosen }) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, usual, last, chosen }));
  } catch {
    // With no storage, each lesson opens in the usual language.
  }
}
