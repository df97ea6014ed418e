// A statement's text, drawn as dice and signs. `shop` has the pictures, and what everything is called.
import { h, art } from "../../ui/base.js";

export const SIGN = { "?": "◯", "+": "+", "-": "−", "*": "×", "/": "÷", "!=": "≠", "<=": "≤", ">=": "≥" };

export const tokensOf = (text) => text.match(/all operations|[a-z]+|[A-D]\d|\d+|[!<>]=|\S/g) ?? [];
export const spoken = (text, shop) => tokensOf(text).map((token) => shop.state.called[token] ?? token).join(" ");

export function piece(token, shop) {
  if (Object.hasOwn(shop.dice, token)) return art(shop.dice[token]);
  if (token === "?") return h("span.ws-hole");
  if (/^[a-z]/.test(token)) return h("span.ws-word", {}, spoken(token, shop));
  return h(/^[A-D]\d$/.test(token) ? "span.ws-name" : "span", {}, SIGN[token] ?? token);
}

export const ring = (word, number) => h(`span.ws-ring.ws-${word}${number > 9 ? ".ws-long" : ""}`, {}, number);

export function pieces(text, shop) {
  const [first, ...rest] = tokensOf(text);
  const { short } = shop.state;
  const faces = (signs) => signs.map((sign) => h("span.ws-face", {}, SIGN[sign]));
  if (first === "use" || first === "no") return [h("small", {}, short[first]), ring(first, rest[0])];
  if (first === "all operations") return [h("small", {}, short.all), faces([..."+-*/"])];
  if (first === "signs") return [h("small", {}, short.signs), faces(rest)];
  if (first === "sides") return [h("small", {}, short.from), h("span.ws-die", {}, "1"), h("small", {}, short.to), h("span.ws-die", {}, rest[0])];
  return tokensOf(text).map((token) => piece(token, shop));
}
