// A statement's text, drawn as dice and signs.
import { h, art } from "../../ui/base.js";

export const SIGN = { "?": "◯", "+": "+", "-": "−", "*": "×", "/": "÷", "!=": "≠", "<=": "≤", ">=": "≥" };
export const SAID = {
  "?": "white die", "+": "plus", "-": "minus", "*": "times", "/": "divided by", "=": "equals", "!=": "is not equal to",
  "<": "is less than", ">": "is more than", "<=": "is at most", ">=": "is at least", "(": "open bracket", ")": "close bracket",
};

export const tokensOf = (text) => text.match(/all operations|[a-z]+|[A-D]\d|\d+|[!<>]=|\S/g) ?? [];
export const spoken = (text) => tokensOf(text).map((token) => SAID[token] ?? token).join(" ");

export function piece(token, dice) {
  if (Object.hasOwn(dice, token)) return art(dice[token]);
  if (token === "?") return h("span.ws-hole");
  return h(/^[A-D]\d$/.test(token) ? "span.ws-name" : "span", {}, SIGN[token] ?? token);
}

export const ring = (word, number) => h(`span.ws-ring.ws-${word}${number > 9 ? ".ws-long" : ""}`, {}, number);

export function pieces(text, dice) {
  const [first, ...rest] = tokensOf(text);
  const faces = (signs) => signs.map((sign) => h("span.ws-face", {}, SIGN[sign]));
  if (first === "use" || first === "no") return [h("small", {}, first), ring(first, rest[0])];
  if (first === "all operations") return [h("small", {}, "use all"), faces([..."+-*/"])];
  if (first === "signs") return [h("small", {}, "signs"), faces(rest)];
  if (first === "sides") return [h("small", {}, "dice show"), h("span.ws-die", {}, "1"), h("small", {}, "to"), h("span.ws-die", {}, rest[0])];
  return tokensOf(text).map((token) => piece(token, dice));
}
