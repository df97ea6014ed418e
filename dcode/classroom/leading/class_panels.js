// The two folding panels above the wall: who has joined, and Decode it together.

import { button, fill, h } from "../../ui/base.js";
import { field, select, upTo, whenChanged } from "../desk/desk.js";

function enterPresses(box, go) {
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && go.click());
}

/** JupyterLab would take the click for one on a link of its own. */
export const tryLink = (link) =>
  h(
    "a.lead-try",
    { href: link.try, target: "_blank", onclick: (event) => event.stopPropagation() },
    "Try it as a pupil",
  );

export function classPanel(ui) {
  const [summary, waiting, list] = [h("summary"), h("p"), h("ul.lead-joined", { "aria-label": "Joined" })];
  const name = h("input.dc-input", { maxlength: 60, autocomplete: "off" });
  const add = button("Add", async () => {
    await ui.send("add_pupil", { name: name.value });
    if (!ui.model.get("problem")) name.value = "";
  });
  enterPresses(name, add);
  const adding = h(".dc-row.desk-fields", {}, field("Someone who is not on the list", name), add);
  const pupil = ([key, called, where]) => {
    const about = { "aria-label": `Let ${called} go`, "data-key": `go ${key}` };
    const letGo = button("Let go", () => ui.send("let_go", { name: key }), about);
    return h("li", {}, h("span", {}, h("bdi", {}, called), where ? h("span.dc-soft", {}, ` (${where})`) : null), letGo);
  };
  const parts = ({ joined, missing, count }) => [joined, missing, ...count];
  whenChanged(ui, parts, ([joined, missing, here, all]) => {
    const few = missing.length > 0 && missing.length <= 5 && ` Waiting for ${missing.join(", ")}.`;
    fill(summary, `${here}${all ? ` of ${all}` : ""} joined.`, few && h("span.dc-soft", {}, few));
    fill(waiting, h("b", {}, "Not joined: "), missing.join(", ")).hidden = missing.length === 0;
    fill(list, joined.map(pupil));
    adding.hidden = !all;
  });
  const why = h("p.dc-soft", {}, "Let a name go if its tablet has died, or the wrong pupil took it. The work is kept.");
  return h(
    "details.dc-panel.lead-class",
    {},
    summary,
    h(".dc-stack", {}, waiting, list, why, adding, tryLink(ui.model.get("state").link)),
  );
}

export function secretPanel(ui) {
  const message = h("input.dc-input", { maxlength: 120, autocomplete: "off", dir: "auto" });
  const [cards, level] = [select(upTo(10)), select(upTo(4))];
  cards.value = 3;
  const begin = async () => {
    await ui.send("decode", { message: message.value, cards: Number(cards.value), level: Number(level.value) });
    if (!ui.model.get("problem")) message.value = "";
  };
  const go = button("Start decoding", begin, { primary: true });
  enterPresses(message, go);
  const choices = [field("Cards each", cards), field("Level, if not on the list", level), go];
  const form = h(".dc-stack", {}, field("Secret message", message), h(".dc-row.desk-fields", {}, choices));
  const score = h("span.dc-soft");
  const end = h(
    ".dc-row",
    {},
    button("Back to the lesson", () => ui.send("end_decoding")),
  );
  ui.watch("state", ({ secret }) => {
    form.hidden = Boolean(secret);
    end.hidden = !secret;
    score.textContent = secret ? ` ${secret.solved} of ${secret.goal} cards` : "";
  });
  return h("details.dc-panel.lead-secret", {}, h("summary", {}, "Decode it together", score), form, end);
}
