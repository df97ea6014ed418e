import { widget, h, fill, button } from "../../ui/base.js";
import { paper, downloads } from "./desk.js";

const bullets = (items, tag = "ul") => h(tag, {}, items.map((item) => h("li", {}, item)));
const part = (title, words) =>
  h(".desk-part", {}, h("p.desk-eyebrow", {}, title), Array.isArray(words) ? bullets(words) : h("div", {}, words));

/** Our JupyterLab opens a link with data-opens in the same page (ways_back.js). Any other just follows it. */
const opener = ({ number, notebook }, words) =>
  notebook && h("a", { href: notebook, "data-opens": notebook, "data-key": notebook, "aria-label": `${words} ${number}` }, words);

function shelf(ui, { lessons, guide }) {
  const one = ({ number, title, ages }) =>
    button([h("span", {}, `${number} ${title}`), h("span.dc-soft", {}, `${ages}+`)], () => ui.send("choose", { number }), {
      "data-key": number,
      "aria-pressed": guide?.number === number,
      "aria-label": `Lesson ${number}, ${title}, ages ${ages} and up`,
    });
  const withLink = (lesson) => h(".desk-lesson", {}, one(lesson), opener(lesson, "Open"));
  const topics = [...new Set(lessons.map((lesson) => lesson.topic))];
  return topics.map((topic) =>
    h(".dc-stack", {}, h("p.desk-eyebrow", {}, topic), lessons.filter((lesson) => lesson.topic === topic).map(withLink)),
  );
}

function page(guide) {
  const parts = Object.entries(guide.parts).map(([title, words]) => part(title, words));
  parts.splice(2, 0, part("The lesson", guide.plan.map(([minutes, what]) => [h("strong", {}, `${minutes} min `), what])));
  const answers = guide.exercises.map(([question, answer, worked]) =>
    h("p", {}, question, h("strong", {}, ` Answer: ${answer}`), h("br"), worked),
  );
  return [
    h("p.dc-title", {}, `${guide.number} ${guide.title}`),
    h("p", {}, h("strong", {}, guide.question), " ", guide.aim),
    h("p.dc-soft", {}, `${guide.byline} · ${guide.needs} · Common Core: ${guide.curriculum}`),
    h(".desk-parts", {}, parts),
    h("details", {}, h("summary", {}, "Answers"), bullets(answers, "ol"), bullets(guide.answers)),
  ];
}

export default widget("dcode-guides", (ui) => {
  const { fields, chosen } = paper(ui.model.get("state"));
  const { line, ask } = downloads(ui);
  const [lessons, words, buttons] = [h(".desk-thirds.desk-lessons"), h(".dc-stack"), h(".dc-row")];
  const sheet = h(".dc-panel.dc-stack", {}, words, h(".dc-row.desk-fields", {}, fields, buttons), line);
  const sequences = ui.model.get("state").sequences.map(([length, listed]) =>
    part(length, listed.map(([name, numbers]) => [`${name}: `, h("strong", {}, numbers)])),
  );
  const about = h("p.dc-soft", {}, "Choose a lesson to read its guide. The number beside it is the youngest age that it suits.");
  fill(ui.body, about, lessons, h("details", {}, h("summary", {}, "Suggested sequences"), h(".desk-thirds", {}, sequences)), sheet);
  ui.watch("state", (state) => {
    fill(lessons, shelf(ui, state));
    sheet.hidden = !state.guide;
    if (!state.guide) return;
    const { number, title } = state.guide;
    const get = (label, what) => button(label, () => ask("download", { what, number, ...chosen() }, "Making it…"));
    fill(words, page(state.guide));
    const worksheet = state.has_worksheet && [get("Worksheet", "worksheets"), get("Its answers", "keys")];
    fill(buttons, get("Print the guide", "guides"), worksheet);
    line.hidden = true;
    sheet.scrollIntoView({ block: "nearest" });
    ui.say(`The guide to ${title} is below.`);
  });
});
