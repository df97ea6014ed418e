import { widget, h, fill, set, button } from "../../ui/base.js";
import { field, tick, select, downloads, whenChanged } from "./desk.js";
import { openAnswers } from "./open_answers.js";
import { handIns, leavingOut, whoIsStuck } from "./view_people.js";

const REFRESH_MS = 5000;
const READING_MS = 30000;

function section([title, nothing, findings]) {
  const item = ({ what, detail, count, who }) => {
    const words = h("div", {}, h("strong", {}, what), detail && h("p", {}, detail), h("p.dc-soft", {}, who));
    return h("li", {}, h("span.view-count", {}, String(count)), words);
  };
  const list = findings.length ? h("ul.view-findings", {}, findings.map(item)) : h("p", {}, nothing);
  return h(".dc-panel.dc-stack", {}, h("p.desk-eyebrow", {}, title), list);
}

function grid({ columns, rows, signs, looks, done }) {
  const heading = ([short, title, screen]) =>
    h("th", { scope: "col", title, "aria-label": title }, short, screen && h("span.view-screen", {}, screen));
  const cell = (sign) =>
    h("td", {}, signs[sign] && h(`span.view-sign.view-${looks[sign]}`, { role: "img", title: signs[sign], "aria-label": signs[sign] }, sign));
  const row = ([name, work], n) =>
    h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name)), done && h("td.view-done", {}, done[n]), [...work].map(cell));
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Name"), done && h("th", { scope: "col" }, "Done"), columns.map(heading)));
  return h(done ? "table.view-grid.view-wordy" : "table.view-grid", {}, head, h("tbody", {}, rows.map(row)));
}

export default widget("dcode-class", (ui) => {
  const { line, ask } = downloads(ui);
  const hide = h("input", { type: "checkbox", onchange: () => ui.send("hide", { names: hide.checked }) });
  const lookIn = button("Look there", () => ui.send("look_in", { folder: folder.value }));
  const folder = h("input.dc-input", { spellcheck: "false", onkeydown: (event) => event.key === "Enter" && lookIn.click() });
  const group = select([], { onchange: () => choose() });
  let reading = false;
  const choose = async () => {
    if (group.selectedOptions[0].parentElement === group) return ui.send("show", { group: group.value });
    reading = true;
    await ask("show_notebook", { file: group.value }, "Reading your lesson…");
    reading = false;
    showChoice(ui.model.get("state"));
  };
  const showChoice = (state) => reading || (group.value = state.notebook ?? state.group);
  // Where a half is written 0,5, Excel expects semicolons.
  const exporting = button("Download for Excel", () => ask("export", { semicolons: (0.5).toLocaleString().includes(",") }));
  const year = select([], { "aria-label": "Class", onchange: () => ui.send("choose_class", { name: year.selectedIndex ? year.value : null }) });
  const [headline, findings, legend] = [h("p.dc-title"), h(".desk-halves"), h(".dc-row.view-legend")];
  const [waiting, unlisted] = [h("p.dc-panel.view-waiting"), h("p.dc-soft")];
  const { add, receipt } = handIns(ui);
  const [guesses, problems] = [h("ul"), h(".dc-stack")];
  const facts = h(".dc-stack.view-facts");
  const scroll = h(".dc-scroll.view-scroll", { tabindex: 0, role: "group", "aria-label": "Pupils and their work" });
  const guessed = h("details", {}, h("summary", {}, "How the class guessed"), guesses);
  const choosing = h(".dc-row.desk-fields", {}, field("Show", group), legend);
  const news = whoIsStuck(ui);
  const further = h(".dc-stack", {}, findings, facts, openAnswers(ui), guessed);
  const work = h(".dc-stack", {}, news, choosing, waiting, scroll, further);
  const where = h(".dc-row.desk-fields.view-folder", {}, field("Folder of saved work", folder), lookIn);
  const top = h(".dc-row.view-top", {}, headline, year, tick("Hide names", hide), add, exporting);
  fill(ui.body, top, line, receipt, work, problems, unlisted, leavingOut(ui), where);

  whenChanged(ui, (state) => state.classes, (classes) => {
    fill(year, ["Everyone", ...classes].map((name) => h("option", { value: name }, name))).hidden = classes.length === 0;
  });

  let last = {};
  ui.watch("state", (state) => {
    const { empty } = state;
    headline.textContent = empty ? "No work is saved here yet. It will appear as pupils play, or drop their files here." : state.headline;
    news.hidden = further.hidden = empty;
    scroll.hidden = !state.group;
    choosing.hidden = state.groups.length === 0 && !state.notebook && (empty || state.notebooks.length === 0);
    year.selectedIndex = state.classes.indexOf(state.class) + 1;
    const names = state.not_begun.map((name, n) => [n ? ", " : "", h("bdi", {}, name)]);
    fill(waiting, h("strong", {}, `Not begun (${names.length}): `), names).hidden = names.length === 0;
    fill(unlisted, state.unlisted).hidden = !state.unlisted;
    set(exporting, "aria-disabled", empty);
    hide.checked = state.hide;
    // A field that is rebuilt, or rewritten, would snatch away what the teacher is choosing or typing.
    if (state.folder !== last.folder) folder.value = state.folder;
    if (String([state.groups, state.notebooks]) !== String([last.groups, last.notebooks])) {
      const own = state.notebooks.map(([file, title]) => h("option", { value: file }, `${title} (${file})`));
      const ours = state.groups.map((name) => h("option", { value: name }, name));
      fill(group, ours, own.length > 0 && h("optgroup", { label: "Your own lessons" }, own));
    }
    showChoice(state);
    fill(findings, state.sections.map(section));
    fill(facts, state.extras.map(section));
    facts.hidden = state.extras.length === 0;
    const key = Object.entries(state.signs).map(([sign, status]) =>
      h("span", {}, h(`span.view-sign.view-${state.looks[sign]}`, {}, sign), ` ${status}`),
    );
    fill(legend, key, state.cards && h("span", {}, "Card numbers are dcode's own, not the box's."));
    fill(scroll, grid(state));
    fill(guesses, state.guesses.map(([question, tally]) => h("li", {}, question, " ", h("strong", {}, tally))));
    guessed.hidden = state.guesses.length === 0;
    fill(problems, state.problems.map((problem) => h("p.dc-panel.dc-tip", {}, problem))).hidden = state.problems.length === 0;
    last = state;
  });

  // A refresh would wipe a complaint before it is read, so that waits until the teacher moves on.
  let complained = 0;
  ui.watch("problem", (words) => {
    complained = Date.now();
    if (words) ui.root.querySelector(".dc-problem").scrollIntoView({ block: "nearest" });
  });
  const unread = () => where.contains(document.activeElement) || Date.now() - complained < READING_MS;
  const complaining = () => ui.model.get("problem") && unread();
  const idle = () => !document.hidden && ui.root.offsetParent && !ui.root.hasAttribute("data-waiting") && !complaining();
  const timer = setInterval(() => idle() && ui.send("refresh"), REFRESH_MS);
  ui.signal.addEventListener("abort", () => clearInterval(timer));
  // It has not looked while another of the desk's tabs was open.
  let away = false;
  const returning = new ResizeObserver(() => {
    if (away && idle()) ui.send("refresh");
    away = !ui.root.offsetParent && ui.root.closest("[hidden]");
  });
  returning.observe(ui.root);
  ui.signal.addEventListener("abort", () => returning.disconnect());
});
