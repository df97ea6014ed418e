// The Start button. Of JupyterLab's own commands, one ends at the foot of the page, and the other restarts
// the kernel, which fails if it is still loading. This one waits for the kernel, and leaves the page where it is.

import { tellKernel, wordsOf } from "./jupyterlab/language.js";
import { runEveryCell } from "./jupyterlab/run_cells.js";

export function addStart(app) {
  const start = "dcode:start";
  const show = (panel, starting) => {
    panel.node.toggleAttribute("data-starting", starting);
    document.body.toggleAttribute("data-starting", !!document.querySelector(".jp-NotebookPanel[data-starting]"));
    app.commands.notifyCommandChanged(start);
  };
  app.commands.addCommand(start, {
    label() {
      const panel = app.shell.currentWidget;
      return wordsOf(panel)[panel?.node.hasAttribute("data-starting") ? "starting" : "start"];
    },
    caption: () => wordsOf(app.shell.currentWidget).aboutStart,
    async execute() {
      const panel = app.shell.currentWidget;
      if (panel.node.hasAttribute("data-starting")) return;
      const { context, sessionContext } = panel;
      show(panel, true);
      panel.node.toggleAttribute("data-started", true);
      panel.disposed.connect(() => show(panel, false));
      try {
        await context.ready;
        if (sessionContext.hasNoKernel && sessionContext.prevKernelName) {
          await sessionContext.changeKernel({ name: sessionContext.prevKernelName }); // it was closed as idle
        }
        await sessionContext.ready;
        await sessionContext.session?.kernel?.info;
        await tellKernel(panel);
        await runEveryCell(panel);
      } finally {
        show(panel, false);
      }
    },
  });
  app.commands.notifyCommandChanged(start);
}
