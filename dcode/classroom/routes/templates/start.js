// The site's Start button. JupyterLab's restarts the kernel, but JupyterLite's kernel is slow to load, and
// does not survive a restart while it is loading. So this one waits for it, and runs the cells where they are.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    const id = "dcode:start";
    const show = (starting) => document.body.toggleAttribute("data-starting", starting);
    app.commands.addCommand(id, {
      label: "Start",
      async execute() {
        if (document.body.hasAttribute("data-starting")) return;
        const { content, sessionContext } = app.shell.currentWidget;
        show(true);
        try {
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
    app.commands.notifyCommandChanged(id);

    // JupyterLite shows a lesson in the file list as it opens it, which leaves a tablet no room to play.
    const makeRoom = (_, { id, result }) => {
      if (id !== "docmanager:show-in-file-browser") return;
      app.commands.commandExecuted.disconnect(makeRoom);
      result.finally(() => app.shell.collapseLeft());
    };
    app.commands.commandExecuted.connect(makeRoom);
  },
});
