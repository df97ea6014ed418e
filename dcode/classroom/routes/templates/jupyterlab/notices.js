// A line of words at the foot of a notebook, and a question in the middle of the page.

import { languageOf, wordsOf } from "./language.js";

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function hideNotice(panel, topic) {
  panel.node.querySelector(`.dc-lab-notice[data-topic="${topic}"]`)?.remove();
}

/** Takes the place of any other notice. Its `topic` and `label` are keys of our words. */
export function showNotice(panel, topic, label, action) {
  const shown = panel.node.querySelector(".dc-lab-notice");
  if (shown?.dataset.topic === topic) return;
  shown?.remove();
  const notice = element(
    "div",
    { className: "dc-lab-notice" },
    element("span"),
    element("button", { className: "dc-lab-go", onclick: action }),
    element("button", { onclick: () => notice.remove() }),
  );
  notice.setAttribute("role", "alert");
  Object.assign(notice.dataset, { topic, label });
  panel.node.append(notice);
  wordNotice(panel);
}

/** Puts any notice into the notebook's language. */
export function wordNotice(panel) {
  const notice = panel.node.querySelector(".dc-lab-notice");
  if (!notice) return;
  notice.lang = languageOf(panel);
  for (const [place, key] of [notice.dataset.topic, notice.dataset.label, "notNow"].entries()) {
    notice.children[place].textContent = wordsOf(panel)[key];
  }
}

/** Resolves to true if `yes` was chosen. The other button has the keys, so a stray Enter does nothing. */
export function ask(title, words, { yes, no, lang }) {
  const dialog = element("dialog", { className: "dc-lab-question", lang });
  // The second half of a double tap must not answer the question that the first half opened.
  const answer = (value) => (event) => event.detail < 2 && dialog.close(value);
  const buttons = [element("button", { autofocus: true, onclick: answer("") }, no)];
  if (yes) buttons.push(element("button", { className: "dc-lab-go", onclick: answer("yes") }, yes));
  dialog.append(element("h2", {}, title), element("p", {}, words), element("div", {}, ...buttons));
  dialog.setAttribute("aria-label", title);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
