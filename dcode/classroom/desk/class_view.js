import { widget, h, fill, set, button } from "../../ui/base.js";
import { field, tick, select, downloads } from "./desk.js";
import { openAnswers } from "./open_answers.js";

const REFRESH_MS = 5000;

/** In the first section, on who is stuck, the names are the news. In the others they are small print. */
function section([title, nothing, findings], index) {
  const item = ({ what, detail, count, who }) => {
    const [big, small] = index === 0 ? [who, what] : [what, who];
    const words = h("div", {}, h("strong", {}, big), detail && h("p", {}, detail), h("p.dc-soft", {}, small));
    return h("li", {}, h("span.view-count", {}, String(count)), words);
  };
  const list = findings.length ? h("ul.view-findings", {}, findings.map(item)) : h("p", {}, nothing);
  return h(".dc-panel.dc-stack", {}, h("p.desk-eyebrow", {}, title), list);
}

function grid({ columns, rows, signs, looks, cards }) {
  const heading = ([short, title]) =>
    h("th", { scope: "col", title, "aria-label": title }, cards ? short : title.replace(/^Lesson \d+, (exercise )?/, ""));
  const cell = (sign) =>
    h("td", {}, signs[sign] && h(`span.view-sign.view-${looks[sign]}`, { role: "img", title: signs[sign], "aria-label": signs[sign] }, sign));
  const row = ([name, work]) => h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name)), [...work].map(cell));
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Name"), columns.map(heading)));
  return h(cards ? "table.view-grid" : "table.view-grid.view-wordy", {}, head, h("tbody", {}, rows.map(row)));
}

export default widget("dcode-class", (ui) => {
  const { line, ask } = downloads(ui);
  const hide = h("input", { type: "checkbox", onchange: () => ui.send("hide", { names: hide.checked }) });
  const lookIn = button("Look there", () => ui.send("look_in", { folder: folder.value }));
  const folder = h("input.dc-input", { spellcheck: "false", onkeydown: (event) => event.key === "Enter" && lookIn.click() });
  const group = select([], { onchange: () => ui.send("show", { group: group.value }) });
  // Where a half is written 0,5, Excel expects semicolons.
  const exporting = button("Download for Excel", () => ask("export", { semicolons: (0.5).toLocaleString().includes(",") }));
  const [headline, findings, legend] = [h("p.dc-title"), h(".desk-thirds"), h(".dc-row.view-legend")];
  const [guesses, problems] = [h("ul"), h(".dc-stack")];
  const facts = h(".dc-stack.view-facts");
  const scroll = h(".dc-scroll.view-scroll", { tabindex: 0, role: "group", "aria-label": "Pupils and their work" });
  const guessed = h("details", {}, h("summary", {}, "How the class guessed"), guesses);
  const choosing = h(".dc-row.desk-fields", {}, field("Show", group), legend);
  const work = h(".dc-stack", {}, findings, facts, choosing, scroll, openAnswers(ui), guessed);
  const where = h(".dc-row.desk-fields.view-folder", {}, field("Folder of saved work", folder), lookIn);
  fill(ui.body, h(".dc-row.view-top", {}, headline, tick("Hide names", hide), exporting), line, work, problems, where);

  let last = {};
  ui.watch("state", (state) => {
    const empty = state.rows.length === 0;
    headline.textContent = empty ? "No work is saved here yet. It will appear as pupils play." : state.headline;
    work.hidden = empty;
    choosing.hidden = state.groups.length === 0;
    set(exporting, "aria-disabled", empty);
    hide.checked = state.hide;
    // A field that is rebuilt, or rewritten, would snatch away what the teacher is choosing or typing.
    if (state.folder !== last.folder) folder.value = state.folder;
    if (String(state.groups) !== String(last.groups)) {
      fill(group, state.groups.map((name) => h("option", { value: name }, name)));
    }
    group.value = state.group;
    fill(findings, state.sections.map(section));
    fill(facts, state.extras.map((extra) => section(extra, 1)));
    facts.hidden = state.extras.length === 0;
    const key = Object.entries(state.signs).map(([sign, status]) =>
      h("span", {}, h(`span.view-sign.view-${state.looks[sign]}`, {}, sign), ` ${status}`),
    );
    fill(legend, key, state.cards && h("span", {}, "Card numbers are dcode's own, not the box's."));
    fill(scroll, grid(state));
    fill(guesses, state.guesses.map(([question, tally]) => h("li", {}, question, " ", h("strong", {}, tally))));
    guessed.hidden = state.guesses.length === 0;
    fill(problems, state.problems.map((problem) => h("p.dc-panel.dc-tip", {}, problem)));
    last = state;
  });

  // A refresh would wipe a complaint before it is read, so that waits until the teacher moves on.
  const complaining = () => ui.model.get("problem") && where.contains(document.activeElement);
  const idle = () => !document.hidden && ui.root.offsetParent && !ui.root.hasAttribute("data-waiting") && !complaining();
  const timer = setInterval(() => idle() && ui.send("refresh"), REFRESH_MS);
  ui.signal.addEventListener("abort", () => clearInterval(timer));
});
