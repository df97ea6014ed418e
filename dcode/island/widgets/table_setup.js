// The form for a new game: who sits where, and which rules they play by.

import { h, button } from "../../ui/base.js";

export function setup(ui, fixed, state, close) {
  const computers = Object.entries(fixed.levels).map(([kind, name]) => [kind, `Computer: ${name}`]);
  const kinds = [["person", "A person or team"], ...computers, ["", "Nobody"]];
  const rows = fixed.teams.map((team, n) => {
    const seat = state.seats[n];
    const kind = choice(kinds, seat?.kind ?? "");
    const value = seat?.kind === "person" ? seat.name : team;
    const name = h("input.dc-input", { value, maxlength: 30, "aria-label": `Name of player ${n + 1}` });
    kind.onchange = () => (name.hidden = kind.value !== "person");
    kind.onchange();
    return { kind, name, element: h(".dc-row", {}, labelled(`Player ${n + 1}`, kind), name) };
  });
  const hands = choice([["open", "Open (Master)"], ["secret", "Secret (Beginner)"]], state.master ? "open" : "secret");
  const clock = choice([["off", "Untimed"], ["on", "Timed: first to call"]], state.timed ? "on" : "off");
  const targets = [...new Set([3, 5, 8, state.target])].sort((a, b) => a - b);
  const target = choice(targets.map((n) => [`${n}`, n === 1 ? "1 stone" : `${n} stones`]), `${state.target}`);

  const deal = async () => {
    const seats = rows.filter(({ kind }) => kind.value).map(({ kind, name }) => ({ kind: kind.value, name: name.value }));
    await ui.send("deal", { seats, master: hands.value === "open", timed: clock.value === "on", target: +target.value });
    if (ui.model.get("problem")) return;
    close();
    ui.root.focus();
  };
  return h(
    ".dc-panel.tt-setup",
    { role: "group", "aria-label": "A new game" },
    h(".dc-stack", {}, rows.map(({ element }) => element)),
    h(
      ".dc-stack",
      {},
      labelled("Hands", hands),
      labelled("Clock", clock),
      labelled("To win", target),
      button("Deal", deal, { primary: true }),
      Boolean(fixed.note) && h("p.dc-soft", {}, fixed.note),
    ),
  );
}

const choice = (options, chosen) =>
  h("select.dc-input", {}, options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));

const labelled = (label, control) => h("label", {}, h("span", {}, label), control);
