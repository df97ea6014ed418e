// The Start button. Of JupyterLab's own commands, one ends at the foot of the page, and the other restarts
// the kernel, which fails if it is still loading. This one waits for the kernel, and leaves the page where it is.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    const start = "dcode:start";
    const show = (starting) => document.body.toggleAttribute("data-starting", starting);
    app.commands.addCommand(start, {
      label: "Start",
      async execute() {
        if (document.body.hasAttribute("data-starting")) return;
        const { content, context, sessionContext } = app.shell.currentWidget;
        show(true);
        try {
          await context.ready;
          if (sessionContext.hasNoKernel && sessionContext.prevKernelName) {
            await sessionContext.changeKernel({ name: sessionContext.prevKernelName }); // it was closed as idle
          }
          await sessionContext.ready;
          await sessionContext.session?.kernel?.info;
          const [cell, top] = [content.activeCellIndex, content.outerNode.scrollTop];
          const finished = app.commands.execute("notebook:run-all-cells");
          content.activeCellIndex = cell;
          requestAnimationFrame(() => content.outerNode.scrollTo(0, top));
          await finished;
        } finally {
          show(false);
        }
      },
    });
    app.commands.notifyCommandChanged(start);

    // JupyterLite shows a lesson in the file list as it opens it, which leaves a tablet no room to play.
    const makeRoom = (_, { id, result }) => {
      if (id !== "docmanager:show-in-file-browser") return;
      app.commands.commandExecuted.disconnect(makeRoom);
      result.finally(() => app.shell.collapseLeft());
    };
    app.commands.commandExecuted.connect(makeRoom);
  },
});
