import { widget, h, fill, filled, set, button } from "../../ui/base.js";
import { frame, draft, speakerIn, choices, typing } from "./asking.js";

const VERDICTS = {
  right: { sign: "✓", look: ".dc-good" },
  shown: { sign: "→", look: "" },
  slip: { sign: "✗", look: ".dc-bad" },
  wrong: { sign: "✗", look: ".dc-bad" },
  unread: { sign: "?", look: ".dc-tip" },
};

const DOUBLE_TAP_MS = 1000;

/** Digits to tap, so that a tablet's own keyboard need not cover the question. */
function keypad(words, box, several, edited) {
  const press = (change) => () => {
    box.value = change(box.value);
    box.dispatchEvent(new Event("input"));
  };
  const key = (label, change, more) => button(label, press(change), more);
  // After a check, the next digit starts a new answer: nobody who tried 5 and taps 6 means 56.
  const type = (digit) => (text) => (edited() || several ? text : "") + digit;
  const keys = [..."1234567890"].map((digit) => key(digit, type(digit)));
  keys.push(several && key(words.space, type(" "), { "data-key": "space" }));
  keys.push(key("←", (text) => text.slice(0, -1), { "aria-label": words.rub_out }));
  box.inputMode = "none";
  const pad = h(".ask-keypad", { role: "group", "aria-label": words.keys, "data-repeats": true }, keys);
  pad.querySelectorAll("button").forEach((one) => (one.tabIndex = -1));
  return pad;
}

function helpers(ui, state) {
  const { words } = ui;
  // One key for all three, so the focus stays put as each gives way to the next.
  const helper = (label, gesture, more) => button(label, () => ui.send(gesture), { "data-key": "help", ...more });
  if (state.finished) return helper(words.again, "again");
  if (state.more_hints) return helper(state.hints.length ? words.next_hint : words.first_hint, "hint");
  if (state.may_reveal) return helper(state.explains ? words.how : words.answer, "reveal");
  if (!state.hints.length) return null;
  return helper(words.no_hints, "hint", { "aria-disabled": true });
}

export default widget("dcode-exercise", (ui) => {
  const first = ui.model.get("state");
  const { words } = ui;
  const left = draft(ui, () => (edited ? { text: box.value } : {}));
  let edited = "text" in left; // since the last check
  let checkedAt = -Infinity;
  const answer = (typed) => {
    const afresh = edited || performance.now() - checkedAt > DOUBLE_TAP_MS;
    [edited, checkedAt] = [false, performance.now()];
    if (document.activeElement === box && !first.several) box.select();
    ui.send("answer", { typed, afresh, language: words.language }, { keep: true });
  };
  const { box, go, row } = typing(words.box, words.check, answer);
  box.value = left.text ?? first.typed;
  box.addEventListener("input", () => (edited = true));
  const picks = h(".dc-row.ask-choices");
  const keys = first.keypad ? keypad(words, box, first.several, () => edited) : null;
  const [said, help] = [h(".dc-stack.ask-said"), h(".dc-row.ask-help")];
  const ways = first.choices.length ? [picks] : [first.how && h("p.dc-soft.ask-how", {}, first.how), row, keys];
  frame(ui).append(...ways.filter(Boolean), said, help);

  const speaker = (key) => speakerIn(ui, key);
  let last = first;
  ui.watch("state", (state) => {
    const verdict = VERDICTS[state.verdict];
    const leads = state.verdict === "right" || (state.verdict === "shown" && state.explains);
    const lead = leads ? `${words[state.verdict]} ` : "";
    if (state.pupil !== last.pupil || state.finished) edited = false;
    // A slow verdict must not wipe the next answer.
    if (!edited && box.value !== state.typed && (state.typed !== last.typed || state.pupil !== last.pupil)) box.value = state.typed;
    box.readOnly = state.finished;
    set(go, "aria-disabled", state.finished);
    set(ui.root, "data-verdict", state.verdict);
    if (keys) keys.hidden = state.finished;
    fill(picks, choices(state, answer, { locked: state.finished, sign: verdict?.sign }));
    fill(
      said,
      verdict &&
        h(
          `.dc-panel.ask-verdict${verdict.look}`,
          {},
          h("span.ask-sign", { "aria-hidden": true }, verdict.sign),
          h("p", {}, h("strong", {}, lead), state.feedback),
          speaker("verdict"),
        ),
      state.hints.map((hint, n) =>
        h("p.dc-panel.dc-tip.ask-hint", {}, speaker(`hint ${n}`), h("strong", {}, `${filled(words.hint, { number: n + 1 })} `), hint),
      ),
    );
    said.hidden = !said.childElementCount;
    said.scrollTop = state.hints.length > last.hints.length ? said.scrollHeight : 0;
    set(said, "tabindex", state.hints.length > 1 && 0); // so that keys can scroll it
    fill(help, helpers(ui, state));
    if (state.pupil !== last.pupil) ui.say("");
    else if (state.hints.length > last.hints.length) ui.say(state.hints.at(-1));
    else if (verdict && state !== last) ui.say(lead + state.feedback);
    last = state;
  });
});
