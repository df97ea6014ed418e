// What the parts of the teacher's desk share: labelled fields, the choice of paper, and downloads.
import { h, fill } from "../../ui/base.js";

export const field = (label, control) => h("label.desk-field", {}, h("span", {}, label), control);

export const tick = (label, box) => h("label.desk-tick", {}, box, label);

export const select = (options, attributes = {}) =>
  h("select.dc-input", attributes, options.map(([value, label]) => h("option", { value }, label)));

/** The options of a menu from 1 to `last`. */
export const upTo = (last) => Array.from({ length: last }, (_, n) => [n + 1, String(n + 1)]);

/** A menu of the numbers on the coloured dice. Its value is how many sides they have. */
export function sidesMenu(attributes) {
  const menu = select(upTo(12).slice(1).map(([n]) => [n, `1 to ${n}`]), attributes);
  menu.value = 6;
  return menu;
}

/** Calls `draw` only when this part of the state changes. A rebuilt control would lose a click. */
export function whenChanged(ui, part, draw) {
  let last;
  ui.watch("state", (state) => {
    const now = JSON.stringify(part(state));
    if (now !== last) draw(part(state), state);
    last = now;
  });
}

/** The fields for paper and ink, and a function that reads them. Given a state's `languages`, it offers those too. */
export function paper({ languages, language } = {}) {
  const menu = languages && select(languages);
  if (menu) menu.value = language;
  const size = select([["a4", "A4"], ["letter", "Letter"]]);
  const ink = select([["", "Colour"], ["photocopy", "For the photocopier"]]);
  // Browsers all over the world say en-US, so the language alone is no guide.
  const american = Intl.DateTimeFormat().resolvedOptions().timeZone?.startsWith("America/");
  if (american && /-(US|CA|MX)$/.test(navigator.language)) size.value = "letter";
  return {
    fields: [field("Paper", size), field("Ink", ink), menu && field("Language", menu)],
    chosen: () => ({ size: size.value, photocopy: Boolean(ink.value), ...(menu && { language: menu.value }) }),
  };
}

/** `ask` sends a gesture that may be answered with a file. It is saved at once, and `line` links to it. */
export function downloads(ui) {
  ui.root.classList.add("dcode-desk");
  const line = h("p.desk-download", { hidden: true });
  let address;
  let asking = 0;
  const receive = ({ file }, [data]) => {
    if (!asking) return; // it was another view of this widget that asked
    URL.revokeObjectURL(address);
    address = URL.createObjectURL(new Blob([data]));
    // JupyterLab and Voilà would take the link for one of their own.
    const link = h("a", { href: address, download: file, onclick: (event) => event.stopPropagation() }, file);
    fill(line, "✓ ", link, " is in your downloads.").hidden = false;
    link.click();
    ui.say(line.textContent);
  };
  ui.model.on("msg:custom", receive);
  ui.signal.addEventListener("abort", () => {
    ui.model.off("msg:custom", receive);
    URL.revokeObjectURL(address);
  });
  const ask = async (gesture, args, waiting = "") => {
    asking++;
    fill(line, waiting).hidden = !waiting;
    await ui.send(gesture, args);
    asking--;
    line.hidden = !line.querySelector("a");
  };
  return { line, ask };
}
