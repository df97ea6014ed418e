import { widget, h, fill, filled, filledWith, button } from "../base.js";
import { aloudSwitch, followVoice, languageChoice } from "./choices.js";
import { handIn } from "./hand_in.js";
import { keepInSight, signOut } from "./name_chip.js";

export default widget("dcode-names", (ui) => {
  const { words } = ui;
  let open = false;
  const picker = h(".dc-stack.nm-picker");
  const files = handIn(ui);
  const typed = h("input.dc-input", {
    "aria-label": words.box,
    placeholder: words.placeholder,
    autocomplete: "off",
    spellcheck: "false",
    "data-key": "typed",
    onkeydown: (event) => event.key === "Enter" && !event.isComposing && act("choose", { name: typed.value }),
  });
  picker.append(h(".dc-stack"), ui.root.querySelector(".dc-problem"));
  fill(ui.body, picker);
  const silent = followVoice(ui, () => {
    draw();
    sight.draw();
  });
  const sight = keepInSight(ui, picker, { files, setOpen, choose: (name) => act(name ? "choose" : "leave", name ? { name } : {}) });

  async function act(gesture, args) {
    await ui.send(gesture, args);
    if (ui.model.get("problem")) return;
    const { name } = ui.model.get("state");
    typed.value = "";
    if (!sight.done()) picker.querySelector("button")?.focus({ preventScroll: true });
    ui.say(name ? filled(words.playing, { name }) : words.guest);
  }

  function setOpen(wanted) {
    open = wanted;
    draw();
    if (open) ui.send("refresh");
  }

  function draw() {
    const state = ui.model.get("state");
    const named = Boolean(state.name);
    const asking = !state.fixed && (open || !state.name);
    const toggle = () => (open ? sight.done() : setOpen(true));
    typed.maxLength = state.longest;
    const others = state.names.filter((name) => name !== state.name);
    const names = others.map((name) => button(name, () => act("choose", { name }), { "data-key": `name ${name}` }));
    // A whole class of names would push the lesson off the screen, so a long list waits to be asked for.
    const folded = !open && names.length > 4;
    // The class link says who is playing at the top of every page.
    const lead = state.fixed && state.shared ? words.hello : words.playing;
    fill(
      picker.firstChild,
      h(".dc-row", {},
        named && h("span.nm-badge", { "aria-hidden": true }, [...state.name][0].toUpperCase()),
        state.name ? h("span.nm-who", {}, filledWith(lead, { name: h("b", {}, h("bdi", {}, state.name)) })) : h("b.nm-who", {}, words.who),
        named && !state.fixed && button(open ? words.stay : words.not_you, toggle, { "data-key": "toggle", "aria-expanded": open }),
        state.fixed && signOut() && button(words.not_you, signOut()),
        asking && (folded ? button(words.find, toggle, { "data-key": "toggle" }) : names),
        asking && h(".dc-row.nm-new", {}, typed, button(words.me, () => act("choose", { name: typed.value }), { primary: true })),
        asking && (named || open) && button(words.be_guest, () => act("leave")),
        // Whoever has just pressed "Not you?" must not change the last pupil's choices.
        !(named && open) && [languageChoice(ui), aloudSwitch(ui)],
        state.in_browser && files.buttons(state, sight.done),
        silent,
      ),
      asking && state.shared && h("p.dc-soft", {}, words.trust),
      state.remind && files.reminder(),
      Boolean(state.notice) && h("p.dc-panel.dc-tip", { role: "status" }, state.notice),
    );
  }
  ui.watch("state", draw);
});
