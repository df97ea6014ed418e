// A running class at the desk: how to join, pause and pace, and then the wall.

import { button, fill, h, set, widget } from "../../ui/base.js";
import { select, tick, whenChanged } from "../desk/desk.js";
import { classPanel, secretPanel, tryLink } from "./class_panels.js";
import { keepLooking } from "./polling.js";
import { picksTray, wallView } from "./wall_view.js";

const LOOK_MS = 600;
const SHOWING = {
  join: "how to join",
  blank: "nothing",
  work: "the work you picked",
  pool: "the class's data",
  secret: "the secret message",
};
const SILENT = "The desk has lost touch with the class, which goes on as it was. Press Start, at the top of the page.";
const REACH = {
  here: "Only this computer can join.",
  nobody: "This computer is on no network, so pupils cannot join. Connect it, then start again.",
};

/** Draws again only when `parts` of the state change, so that nothing is snatched from under a finger. */
function drawn(ui, element, parts, draw) {
  whenChanged(ui, parts, (_, state) => fill(element, draw(state)));
  return element;
}

function heading(ui) {
  const { link, lessons } = ui.model.get("state");
  const lesson = select([["", "Choose a lesson…"], ...lessons], { "aria-label": "Lesson", onchange: () => chosen() });
  const go = button("Take the class there", () => ui.send("switch", { lesson: lesson.value }), { primary: true });
  const chosen = () => set(go, "hidden", ["", today].includes(lesson.value));
  let today;
  ui.watch("state", (state) => {
    if (state.lesson !== today) lesson.value = state.lesson;
    today = state.lesson;
    chosen();
  });
  const stop = () => confirm("Stop the class? The code will stop working. Pupils' work is kept.") && ui.send("stop");
  const again = "The class will start again with a new code, open to anyone on this network who has it. Go on?";
  const reopen = button("Open it to the network", () => confirm(again) && ui.send("stop", { reopen: true }));
  const project = () => {
    window.dcodeProjector = window.open(link.projector, "dcode-projector", "popup,width=1024,height=700");
  };
  if (window.dcodeProjector?.closed === false) window.dcodeProjector.location = link.projector; // the last class's
  const code = (label, value, name) => h("p", {}, h("span.dc-soft", {}, label), h("b", { "data-is": name }, value));
  return [
    h(
      ".dc-row.lead-top",
      {},
      h("img", { src: link.qr, alt: "A QR code that joins the class" }),
      code("Pupils go to", link.address, "address"),
      code("and type", link.code, "code"),
      h(".dc-row.lead-end", {}, lesson, go, button("Open the projector", project), button("Stop class", stop)),
    ),
    link.reach in REACH &&
      h(".dc-panel.dc-tip.dc-row.lead-note", {}, REACH[link.reach], tryLink(link), link.reach === "here" && reopen),
  ];
}

function controls(ui) {
  const parts = ({ paused, pace, screen, screens, secret }) => [paused, pace, screen, screens.length, Boolean(secret)];
  return drawn(ui, h(".dc-row.lead-controls"), parts, ({ paused, pace, screen, screens, secret }) => {
    const [first, last] = secret ? [] : pace;
    const hold = (from, to = from) => ui.send("pace", { first: from, last: Math.min(to, screens.length) });
    const ends = screens.map((_, n) => [n + 1, n + 1 === first ? "no further" : `up to ${n + 1}`]).slice(first - 1);
    const upTo = select(ends, { "aria-label": "How far pupils may go", "data-key": "up to" });
    upTo.value = last;
    upTo.addEventListener("change", () => hold(first, Number(upTo.value)));
    const words = secret ? "Decoding together." : first ? `Held on screen ${first}` : "Pupils go at their own pace.";
    return [
      button("Pause", () => ui.send("pause", { on: !paused }), { "aria-pressed": paused }),
      button("Pace", () => hold(screen), {
        "aria-pressed": Boolean(first) && !paused,
        "aria-disabled": !screens.length,
      }),
      button("Free", () => ui.send("free"), { "aria-pressed": !(first || paused || secret) }),
      h("b.lead-status", { role: "status" }, paused ? "Paused. Every screen is covered." : words),
      Boolean(first) &&
        !paused && [
          upTo,
          button("Back", () => hold(first - 1), { "aria-disabled": first === 1 }),
          button("Move on", () => hold(last + 1), { primary: true, "aria-disabled": last === screens.length }),
        ],
    ];
  });
}

/** A button for each screen. They stay put while their counts change. */
function strip(ui) {
  const element = h(".lead-strip", { role: "group", "aria-label": "Screens" });
  ui.watch("state", ({ screens, screen, pace, tips, secret }) => {
    element.hidden = Boolean(secret);
    const one = (_, n) => button([h("b", {}, String(n + 1)), h("small")], () => ui.send("view", { screen: n + 1 }));
    if (element.childElementCount !== screens.length) fill(element, screens.map(one));
    for (const [n, [heading, count]] of screens.entries()) {
      const node = element.children[n];
      const name = `Screen ${n + 1}${heading ? `: ${heading}` : ""}. Pupils here: ${count}`;
      node.lastChild.textContent = count || "";
      set(node, "title", name);
      set(node, "aria-label", name);
      set(node, "aria-pressed", n + 1 === screen);
      set(node, "data-held", pace[0] <= n + 1 && n + 1 <= pace[1]);
      set(
        node,
        "data-tip",
        tips.some(([number]) => number === n + 1),
      );
    }
  });
  return element;
}

function aboutScreen(ui) {
  const parts = ({ screen, lesson, secret }) => [screen, lesson, Boolean(secret)];
  return drawn(ui, h(".dc-stack"), parts, ({ screen, screens, tips, secret }) => {
    if (secret || !screens.length) return [];
    const [name] = screens[screen - 1];
    const tip = tips.find(([number]) => number === screen)?.[1];
    return [
      h("p.dc-title", {}, `Screen ${screen}${name ? `: ${name}` : ""}`),
      tip ? h("p.dc-panel.dc-tip.lead-note", {}, h("b", {}, "A place to pause. "), tip) : null,
    ];
  });
}

function projectorRow(ui) {
  const hide = h("input", { type: "checkbox", onchange: () => ui.send("hide", { names: hide.checked }) });
  ui.watch("state", (state) => {
    hide.checked = state.hide;
  });
  const parts = ({ projector, secret }) => [projector.show, Boolean(secret)];
  const showing = drawn(ui, h(".dc-row"), parts, ({ projector, secret }) => {
    const show = (label, what) =>
      button(label, () => ui.send("project", { show: what }), { "aria-pressed": projector.show === what });
    return [
      h("span", {}, "Projector: ", h("b", {}, SHOWING[projector.show] ?? "nothing")),
      show("Join code", "join"),
      secret && show("Message", "secret"),
      show("Blank", "blank"),
    ];
  });
  return h(".dc-row.lead-projector", {}, showing, tick("Hide names", hide), aloudSwitch(ui));
}

function aloudSwitch(ui) {
  const box = h("input", { type: "checkbox", onchange: () => ui.send("read_aloud", { on: box.checked }) });
  ui.watch("state", (state) => {
    box.checked = state.aloud;
  });
  const label = tick("Read aloud to pupils", box);
  label.title = "Each device that has a voice reads everything as it appears. Headphones help.";
  return label;
}

export default widget("dcode-leader", (ui) => {
  ui.root.classList.add("dcode-desk");
  const problem = ui.root.querySelector(".dc-problem"); // at the foot of a long wall it would be out of sight
  const silent = h("p.lead-silent", { role: "alert" }, SILENT);
  const [bar, wall] = [h(".dc-panel.dc-row.lead-bar", {}, controls(ui), strip(ui), silent), wallView(ui)];
  bar.addEventListener("click", ({ target }) => {
    const low = wall.getBoundingClientRect().top > 0.6 * innerHeight;
    if (low && target.closest(".lead-strip button, [data-key=Pace]")) bar.scrollIntoView({ block: "start" });
  });
  const running = h(
    ".dc-stack",
    {},
    heading(ui),
    h(".lead-panels", {}, classPanel(ui), secretPanel(ui), projectorRow(ui)),
    bar,
    aboutScreen(ui),
    wall,
    h(".lead-foot", {}, problem, picksTray(ui)),
  );
  const stopping = h("p.dc-title", { role: "status" }, "Stopping the class…");
  fill(ui.body, running, stopping);
  ui.watch("state", (state) => {
    running.hidden = state.stopping;
    stopping.hidden = !state.stopping;
  });
  keepLooking(ui, LOOK_MS);
});
