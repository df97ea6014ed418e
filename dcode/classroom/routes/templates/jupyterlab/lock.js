// No stray key or drag changes a lesson. To Jupyter x cuts a cell and r turns it into text; to a child they are dice.

import { alsoEnable, beforeCommand, eachNotebook } from "../../../../ui/shims/app.js";
import { wordsOf } from "./language.js";
import { isFixed, isLesson, nameOf, settings } from "./lessons.js";
import { hideNotice, showNotice } from "./notices.js";

const ALLOW = "dcode:allow-editing";
const MOVES_ABOUT = /^(ArrowUp|ArrowDown|Escape|Tab|F\d+)$/;
const CHANGES_CELLS = /^notebook:(cut-cell|delete-cell|merge-cell|split-cell|change-cell-to)/;

export const isLocked = (panel) => panel?.node.dataset.lesson === "locked";

/** Whether Jupyter may act on this key. The browser still does, so the page scrolls and text is typed. */
function isSafe(event, cell) {
  if (event.ctrlKey || event.metaKey) return event.key !== "Backspace"; // a word to us, and two cells to Jupyter
  if (event.key === "Enter") return event.shiftKey || event.altKey || (cell && !isFixed(cell));
  return event.altKey || MOVES_ABOUT.test(event.key);
}

function setLocked(panel, locked) {
  panel.node.dataset.lesson = locked ? "locked" : "open";
  for (const cell of panel.content.widgets.filter(isFixed)) {
    cell.syncEditable = false; // the file is left as it is
    cell.readOnly = locked;
  }
  hideNotice(panel, "locked");
}

/** A pupil's copy protects its cells for a plain Jupyter, and that would defeat the menus too. */
function freeSelectedCells({ content }) {
  for (const cell of content.widgets.filter((one) => content.isSelectedOrActive(one))) {
    cell.readOnly = false;
    cell.model.deleteMetadata("editable");
    cell.model.deleteMetadata("deletable");
  }
}

function guard(app, panel) {
  const notebook = panel.content;
  const listen = (type, handler, capture) =>
    notebook.node.addEventListener(type, (event) => isLocked(panel) && handler(event), capture);
  const inEditor = (event) => event.target.closest?.(".cm-editor");
  const inWidget = (event) => event.target.closest?.(".dcode");

  listen("keydown", (event) => {
    if (isSafe(event, notebook.activeCell)) return;
    event.stopPropagation();
    if (inEditor(event) && isFixed(notebook.activeCell) && /^(.|Backspace|Delete)$/u.test(event.key)) {
      showNotice(panel, "locked", "allowEditing", () => {
        app.commands.execute(ALLOW);
        notebook.activeCell.editor?.focus();
      });
    }
  });

  // A picture that is dropped on a cell is pasted into it.
  const refuse = (event) => {
    if (inWidget(event) || (inEditor(event) && !event.dataTransfer.types.includes("Files"))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  listen("dragstart", refuse, true);
  listen("drop", refuse, true);
}

export function addLock(app) {
  const current = () => app.shell.currentWidget;
  app.commands.addCommand(ALLOW, {
    label: () => wordsOf(current()).allowEditing,
    isEnabled: () => Boolean(current()?.node.dataset.lesson),
    isToggled: () => current()?.node.dataset.lesson === "open",
    execute: () => setLocked(current(), !isLocked(current())),
  });
  alsoEnable(app, /^notebook:(cut|delete)-cell$/, () => Boolean(current()?.node.dataset.lesson));
  beforeCommand(app, CHANGES_CELLS, () => {
    if (current()?.node.dataset.lesson) freeSelectedCells(current());
  });
  // Typing in the title above the menus would rename the file.
  document.addEventListener("beforeinput", (event) => {
    if (event.target.closest?.("#jp-title-panel-title") && isLocked(current())) event.preventDefault();
  });
  eachNotebook(app, async (panel) => {
    guard(app, panel);
    await panel.context.ready;
    if (!isLesson(panel)) return;
    panel.node.toggleAttribute("data-investigation", settings.investigations.includes(nameOf(panel.context.path)));
    setLocked(panel, true);
    // Reloading from disk and undoing both make new cells.
    panel.model.cells.changed.connect(() =>
      queueMicrotask(() => panel.isDisposed || setLocked(panel, isLocked(panel))),
    );
  });
}
