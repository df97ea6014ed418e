import { widget, h, fill, set, button } from "../../ui/base.js";
import { typist } from "../../ui/controls/typist.js";

export default widget("dcode-card-box", (ui) => {
  const box = h("textarea.dc-input", { rows: 3, spellcheck: "false", autocapitalize: "off", autocorrect: "off" });
  const typing = typist(ui, box, "write");
  const use = (walk) => () => {
    typing.flush();
    ui.send("use", { text: box.value, walk });
  };
  const answer = h(".cb-answer");
  const card = ui.slot("card");
  fill(
    ui.body,
    h(".dc-row.cb-bar", {},
      h("label.dc-stack", {}, h("span.dc-title", {}, ui.words.prompt), box),
      button(ui.words.play, use(false), { primary: true }),
      button(ui.words.walk, use(true)),
      answer,
    ),
    card,
  );
  let shown = {};
  ui.watch("state", ({ text, verdict, mistake, aloud, owner, notice }) => {
    if (owner !== shown.owner) typing.forget();
    // Python tidies the words of other languages, which must not happen under a typist's hands.
    const inUse = typing.busy() || (document.activeElement === box && ui.words.language !== "en");
    if ((owner !== shown.owner || !inUse) && box.value !== text) box.value = text;
    card.hidden = Boolean(mistake);
    set(ui.root, "data-open", Boolean(verdict));
    const said = mistake ? h("pre.dc-panel.dc-bad", {}, mistake) : verdict && h("p.dc-panel", {}, verdict);
    if (said) said.prepend(ui.speaker({ text: aloud, nodes: [said] }, { key: "read the answer" }));
    fill(answer, said || null, notice ? h("p.dc-soft", {}, notice) : null);
    if (shown.news !== mistake + verdict) ui.say(aloud);
    shown = { owner, news: mistake + verdict };
  });
});
