// Stands in for a device's voices, which a headless browser lacks. What it is asked to say is kept in `heard`.
// A test may set `voices` beforehand, and `slowVoice` to end each utterance itself with `finishUtterance()`.
window.heard = [];
window.voices ??= [
  ...["en-GB", "es-ES", "fr-FR"].map((lang) => ({ name: `Online ${lang}`, lang, localService: false, default: true })),
  ...["en-GB", "es-ES", "fr-FR"].map((lang) => ({ name: `Local ${lang}`, lang, localService: true })),
];
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
{
  let queue = [];
  const begin = () => {
    const [first] = queue;
    if (!first || first.begun) return;
    first.begun = true;
    window.heard.push({ text: first.text, lang: first.lang, voice: first.voice?.name });
    first.onstart?.();
    if (!window.slowVoice) setTimeout(() => queue[0] === first && window.finishUtterance());
  };
  window.finishUtterance = () => {
    queue.shift()?.onend?.();
    begin();
  };
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => [...window.voices],
    speak(utterance) {
      queue.push(utterance);
      queueMicrotask(begin);
    },
    cancel() {
      queue = [];
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: speech });
}
