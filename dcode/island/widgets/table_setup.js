// The form for a new game: who sits where, and which rules they play by.

import { h, button, filled } from "../../ui/base.js";

export function setup(ui, fixed, state, close) {
  const { words } = ui;
  const computers = Object.entries(fixed.levels).map(([kind, name]) => [kind, filled(words.level, { name })]);
  const kinds = [["person", words.person], ...computers, ["", words.nobody]];
  const rows = fixed.teams.map((team, n) => {
    const seat = state.seats[n];
    const kind = choice(kinds, seat?.kind ?? "");
    const value = seat?.kind === "person" ? seat.name : team;
    const name = h("input.dc-input", { value, maxlength: 30, "aria-label": filled(words.playerName, { place: n + 1 }) });
    kind.onchange = () => (name.hidden = kind.value !== "person");
    kind.onchange();
    return { kind, name, element: h(".dc-row", {}, labelled(filled(words.player, { place: n + 1 }), kind), name) };
  });
  const hands = choice([["open", words.open], ["secret", words.secret]], state.master ? "open" : "secret");
  const clock = choice([["off", words.untimed], ["on", words.timed]], state.timed ? "on" : "off");
  const target = choice(state.targets, `${state.target}`);

  const deal = async () => {
    const seats = rows.filter(({ kind }) => kind.value).map(({ kind, name }) => ({ kind: kind.value, name: name.value }));
    await ui.send("deal", { seats, master: hands.value === "open", timed: clock.value === "on", target: +target.value });
    if (ui.model.get("problem")) return;
    close();
    ui.root.focus();
  };
  return h(
    ".dc-panel.tt-setup",
    { role: "group", "aria-label": words.setup },
    h(".dc-stack", {}, rows.map(({ element }) => element)),
    h(
      ".dc-stack",
      {},
      labelled(words.hands, hands),
      labelled(words.clock, clock),
      labelled(words.toWin, target),
      button(words.deal, deal, { primary: true }),
      Boolean(fixed.note) && h("p.dc-soft", {}, fixed.note),
    ),
  );
}

/** Carries what was chosen and typed into the same form in another language. */
export function refill(form, old) {
  const [fields, before] = [form, old].map((one) => [...one.querySelectorAll("select, input")]);
  fields.forEach((field, n) => {
    if (before[n].value !== before[n].defaultValue) field.value = before[n].value;
    field.onchange?.();
  });
}

const choice = (options, chosen) =>
  h("select.dc-input", {}, options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));

const labelled = (label, control) => h("label", {}, h("span", {}, label), control);
