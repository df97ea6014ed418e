// What an exercise and a guess share: the question, its card, and a way to answer.
import { h, fill, art, button } from "../../ui/base.js";
import { carried } from "../../ui/carried.js";
import { cardSpeaker } from "../../dice/draw/card_aloud.js";

/** What `take()` gave when this view was last drawn, for this pupil. A change of language must lose nothing. */
export function draft(ui, take) {
  const pupil = () => ui.model.get("state").pupil;
  const left = carried(ui, () => ({ pupil: pupil(), held: take() }));
  return left.pupil === pupil() ? left.held : {};
}

/** Lays out the question once, and returns the column that goes under it. Its speaker also reads the ways to answer. */
export function frame(ui) {
  const { question, picture, card_aloud } = ui.model.get("state");
  const asked = h("p.ask-question", {}, question);
  const ways = () => [...column.querySelectorAll(".ask-how, .ask-choices button, .ask-starters button")];
  const speaker = ui.speaker(() => [asked, ways()], { onArrival: true });
  const column = h(".dc-stack.ask-column", {}, h("p.ask-badge", {}, ui.model.get("_label"), speaker), asked);
  const notice = h("p.dc-soft");
  ui.root.classList.add("dcode-asking");
  const drawn = picture ? art(picture) : null;
  const card = drawn && h(".ask-card", {}, drawn, cardSpeaker(ui, () => drawn, () => card_aloud));
  fill(ui.body, h(".ask-beside", {}, column, card), notice);
  ui.watch("state", (state) => {
    notice.textContent = state.notice;
    notice.hidden = !state.notice;
  });
  return column;
}

/** A speaker that reads the element which it is put in. */
export function speakerIn(ui, key) {
  const made = ui.speaker(() => made.parentElement, { key: `read ${key}` });
  return made;
}

/** Big buttons. The one that was picked carries `sign`, so colour is not the only signal. */
export function choices(state, pick, { locked, sign }) {
  return state.choices.map((choice) => {
    const picked = choice === state.typed;
    const label = [picked && sign ? h("span", { "aria-hidden": true }, sign) : null, choice];
    return button(label, () => pick(choice), {
      "data-key": choice,
      "data-short": /^[^a-z]{1,2}$/i.test(choice),
      "aria-pressed": picked,
      "aria-disabled": locked,
    });
  });
}

/** A box to type in, and a button that Enter also presses. */
export function typing(name, action, submit) {
  const box = h("input.dc-input", {
    "aria-label": name,
    placeholder: name,
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    onkeydown: (event) => event.key === "Enter" && !event.isComposing && go.click(),
  });
  const go = button(action, () => submit(box.value), { primary: true });
  return { box, go, row: h(".dc-row.ask-typing", {}, box, go) };
}
