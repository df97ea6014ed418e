import { widget, h, fill, button } from "./base.js";

export default widget("dcode-card-box", (ui) => {
  const box = h("textarea.dc-input", { rows: 3, spellcheck: "false", autocapitalize: "off", autocorrect: "off" });
  box.value = ui.model.get("state").text;
  const use = (walk) => () => ui.send("use", { text: box.value, walk });
  const answer = h("div");
  fill(
    ui.body,
    h("label.dc-stack", {}, h("span.dc-title", {}, "Type a card"), box),
    h(".dc-row", {}, button("Play it", use(false), { primary: true }), button("See the steps", use(true))),
    answer,
    ui.slot("card"),
  );
  ui.watch("state", ({ verdict, mistake }) => {
    const wrong = mistake && h("pre.dc-panel.dc-bad", {}, mistake);
    fill(answer, wrong || (verdict ? h("p.dc-panel", {}, verdict) : null));
    ui.say(mistake || verdict);
  });
});
