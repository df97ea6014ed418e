// What a key press means on any keyboard layout: French, Russian and Persian ones as well as English.

const LOOK_ALIKES = { "×": "*", "÷": "/", "−": "-", "–": "-" };
const isDigit = (code) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Every script keeps its ten digits in a row, from zero. */
function digitValue(character) {
  let value = 0;
  while (isDigit(character.codePointAt(0) - value - 1)) value++;
  return String(value % 10);
}

/** The plain keys that a press may stand for, the likeliest first. On a French keyboard, - is also the 6. */
export function meanings({ key = "", code = "" }) {
  if (/^[a-z\d]$/i.test(key)) return [key.toLowerCase()];
  if (/^\p{Nd}$/u.test(key)) return [digitValue(key)];
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const letter = /^[!-~]$/.test(key) ? undefined : /^Key([A-Z])$/.exec(code)?.[1].toLowerCase();
  return [letter ?? LOOK_ALIKES[key] ?? key, digit].filter(Boolean);
}
