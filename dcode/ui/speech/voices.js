// The browser's own speech. Only voices that run on the device are used, so no word ever leaves it.

const LISTED_MS = 1500; // a browser may list its voices late, and says nothing at all if it has none
const RATE = 0.9;

// Each widget has its own copy of this script, so what they share is kept on the page.
const SHARED = Symbol.for("dcode speech");
window[SHARED] ??= { reading: null, since: performance.now() };
const shared = window[SHARED];

const parts = (tag) => tag.toLowerCase().split(/[-_]/);

/** The best voice on this device for a language, if any: that of the pupil's own country comes first. */
export function voiceFor(language) {
  const all = window.speechSynthesis?.getVoices() ?? [];
  const voices = all.filter((voice) => voice.localService && parts(voice.lang)[0] === language);
  const countries = navigator.languages.map((tag) => parts(tag).join("-"));
  const rank = (voice) => 2 * countries.includes(parts(voice.lang).join("-")) + Boolean(voice.default);
  return voices.sort((one, other) => rank(other) - rank(one))[0];
}

/** Calls back with true or false, for whether there is such a voice: once that is known, and at any change. */
export function watchVoice(language, handler, signal) {
  const left = () => shared.since + LISTED_MS - performance.now();
  const look = () => (voiceFor(language) || left() <= 0) && handler(Boolean(voiceFor(language)));
  const timer = setTimeout(look, left() + 20);
  window.speechSynthesis?.addEventListener?.("voiceschanged", look, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  look();
}

/** Written words as they are to be said, by the rules that Python gives for their language. */
export function spoken(text, { swaps, numbers }) {
  const swapped = swaps.reduce((said, [from, to]) => said.replace(new RegExp(from, "g"), to), text);
  const inWords = swapped.replace(/#(\d+)#/g, (_, digits) => numbers[Number(digits)] ?? digits);
  return inWords.replace(/\s+/g, " ").trim();
}

export const isReading = (owner) => shared.reading?.owner === owner;

/** Stops whatever is being read, anywhere on the page. */
export function hush() {
  const { reading } = shared;
  if (!reading) return;
  shared.reading = null;
  reading.end();
  speechSynthesis.cancel();
}

/** Reads each `{ text, words, nodes }` in turn, and lights its nodes meanwhile. `owner` is a button, or a widget. */
export function read(pieces, owner) {
  hush();
  let lit = [];
  const light = (nodes = []) => {
    for (const node of lit) node.removeAttribute("data-being-read");
    lit = nodes;
    for (const node of lit) node.setAttribute("data-being-read", "");
  };
  const queue = pieces.flatMap(({ text, words, nodes }) => {
    const [voice, said] = [voiceFor(words.language), spoken(text, words.speech.rules)];
    if (!voice || !/[\p{L}\d]/u.test(said)) return [];
    const utterance = new SpeechSynthesisUtterance(said);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    utterance.onstart = () => shared.reading === reading && light(nodes);
    return [utterance];
  });
  if (!queue.length) return;
  const end = () => {
    light();
    owner.removeAttribute("data-reading");
  };
  // The queue is held here, since Chrome sends no events for an utterance that nothing refers to.
  const reading = { owner, queue, end };
  shared.reading = reading;
  owner.setAttribute("data-reading", "");
  const over = () => shared.reading === reading && hush();
  queue.at(-1).onend = over;
  for (const utterance of queue) {
    utterance.onerror = over;
    speechSynthesis.speak(utterance);
  }
}
