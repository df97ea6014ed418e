// The boxes for each kind of screen. What is seldom needed is folded away, unless it has been filled in.

import { h } from "../../ui/base.js";

export const HOW = [
  ["play", "Play it"],
  ["check", "Play, then check"],
  ["prove", "Prove it"],
];
const SORTS = [
  ["number", "A number"],
  ["several", "Several numbers"],
  ["choice", "A choice"],
  ["open", "Open"],
];
const AS_TYPED = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
const EXAMPLE = "A1 ? B1 = 12; A1 is red; red > blue; use 4";

const upTo = (most, least = 1) => Array.from({ length: most - least + 1 }, (_, index) => String(index + least));
const numbers = (most, least) => upTo(most, least).map((number) => [number, number]);

/** Returns the editor's parts, and `arrange`, which shows those that fit what has been typed so far. */
export function editor(boxes, { kind, names, menus, picture }) {
  const rules = [];
  const when = (test, ...parts) => {
    const group = h(".dc-stack", {}, parts);
    rules.push(() => Object.assign(group, { hidden: !test(boxes.values) }));
    return group;
  };
  const fold = (title, inside, ...parts) => {
    const open = Object.keys(boxes.values).some((name) => inside.test(name) && boxes.values[name]);
    return h("details", { open }, h("summary", {}, title), h(".dc-stack", {}, parts));
  };
  const words = (heading, text, rows) =>
    names.includes("heading") && [boxes.text("heading", heading), boxes.text("text", text, { rows })];
  const note = () => boxes.text("note", "A note for the teacher, which pupils never get", { rows: 2 });
  const work = { question, card, game }[kind];

  let parts;
  if (work) {
    const mine = names.includes({ question: "sort", card: "how", game: "target" }[kind]);
    parts = [
      mine && work(boxes, { menus, picture, when, fold }),
      fold("Heading, words and a note", /^(text|note)$/, words("Heading", "Words above it", 2), note()),
    ];
  } else {
    const own = kind === "title" ? words("Title", "Opening words", 3) : words("Heading", "Words", 6);
    parts = [own, fold("A note for the teacher", /^note$/, note())];
  }
  const arrange = () => {
    for (const rule of rules) rule();
  };
  return { parts, arrange };
}

function question(boxes, { menus, picture, when, fold }) {
  const sort =
    (...sorts) =>
    (values) =>
      sorts.includes(values.sort);
  // There is always one more row than has been filled in.
  const rows = (most, least, names, draw) =>
    upTo(most).map((n) => {
      const used = (values) => upTo(most, Math.max(1, n - 1)).some((k) => names.some((name) => values[name + k]));
      return when((values) => n <= least || used(values), draw(n));
    });
  const choice = (n) =>
    h(
      ".lb-pair.lb-choice",
      {},
      boxes.text(`choice${n}`, "", { "aria-label": `Choice ${n}`, placeholder: `Choice ${n}` }),
      h("label.desk-tick", {}, boxes.tick("right", n, `Choice ${n} is right`), "Right"),
    );
  const slip = (n) =>
    h(
      ".lb-pair",
      {},
      boxes.text(`slip${n}`, `Likely slip ${n}`),
      boxes.text(`feedback${n}`, `What to say to slip ${n}`),
    );
  const reply = (n) =>
    when(
      (values) => values.right && values.right !== n && values[`choice${n}`],
      boxes.text(`reply${n}`, `What to say to choice ${n}`),
    );
  const rounding = [
    ["", "No, it must be exact"],
    ["0", "To a whole number"],
  ].concat(upTo(6).map((n) => [n, `To ${n} decimal place${n === "1" ? "" : "s"}`]));
  return [
    boxes.buttons("sort", "The kind of answer", SORTS),
    boxes.text("question", "Question", { rows: 2 }),
    when(sort("number", "several"), boxes.text("answer", "Answer", AS_TYPED)),
    when(sort("several"), h("p.dc-soft", {}, "Such as 2, 3, 6. Pupils may give them in any order.")),
    when(sort("choice"), rows(menus.rows.choices, 2, ["choice"], choice)),
    when(sort("open"), h("p.dc-soft", {}, "Pupils write in their own words. It is saved, and not marked.")),
    fold(
      "Hints, slips and a card",
      /^(hints|worked|places|card|slip|feedback|reply)/,
      when(
        (values) => values.sort !== "choice" || values.right,
        boxes.text("hints", "Hints, one on each line", { rows: 2 }),
      ),
      boxes.text("worked", "Worked answer", { rows: 2 }),
      when(sort("number", "several"), rows(menus.rows.slips, 1, ["slip", "feedback"], slip)),
      when(sort("choice"), upTo(menus.rows.choices).map(reply)),
      when(sort("number"), boxes.menu("places", "May pupils round?", rounding)),
      boxes.text("card", "A card beside it: a number from 1 to 96, or its text", AS_TYPED),
      picture,
    ),
  ];
}

function card(boxes, { picture }) {
  return [
    boxes.buttons("how", "What pupils do", HOW),
    boxes.text("card", "The card: a number from 1 to 96, or its text", { ...AS_TYPED, rows: 2, placeholder: EXAMPLE }),
    picture,
  ];
}

function game(boxes, { menus, when }) {
  const { seats, stones } = menus.most;
  const skills = menus.computers.map((name) => [name, name]);
  return h(
    ".dc-row.desk-fields",
    {},
    boxes.menu("players", "Players", numbers(seats)),
    boxes.menu("computers", "Computers", numbers(seats - 1, 0)),
    when((values) => values.computers !== "0", boxes.menu("skill", "How they play", skills)),
    boxes.menu("target", "Stones to win", numbers(stones)),
  );
}
