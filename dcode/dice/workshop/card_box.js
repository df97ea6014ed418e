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
      h("label.dc-stack", {}, h("span.dc-title", {}, "Type a card"), box),
      button("Play it", use(false), { primary: true }),
      button("See the steps", use(true)),
      answer,
    ),
    card,
  );
  let shown = {};
  ui.watch("state", ({ text, verdict, mistake, owner, notice }) => {
    if (owner !== shown.owner) typing.forget();
    if ((owner !== shown.owner || !typing.busy()) && box.value !== text) box.value = text;
    card.hidden = Boolean(mistake);
    set(ui.root, "data-open", Boolean(verdict));
    const wrong = mistake && h("pre.dc-panel.dc-bad", {}, mistake);
    fill(answer, wrong || (verdict ? h("p.dc-panel", {}, verdict) : null), notice ? h("p.dc-soft", {}, notice) : null);
    if (shown.news !== mistake + verdict) ui.say(mistake || verdict);
    shown = { owner, news: mistake + verdict };
  });
});
