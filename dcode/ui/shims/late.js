// anywidget gives a script two seconds to load. After that it still draws the widget, but drops every
// message from Python for good. A slow laptop that runs a whole lesson at once can easily take longer.

const NOTHING = { content: { data: {} } };

/** Resolves once the widget can hear Python, and has caught up with whatever it missed. */
export async function hearing(model) {
  const real = await model.widget_manager?.get_model?.(model.get("_id")).catch(() => null);
  if (!real?.comm || !real._handle_comm_msg) return;
  try {
    await real._handle_comm_msg(NOTHING);
  } catch {
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(real));
    await new Promise((caughtUp) => {
      real.comm.on_msg(async (message) => {
        await plainWidget._handle_comm_msg.call(real, message);
        if (message.content.data.state?._id) caughtUp();
      });
      real.comm.send({ method: "request_state" }, {});
    });
  }
}

/** A widget that another holds. anywidget waits only ten seconds for its script, so ask again. */
export async function heldWidget(host, reference, tries = 6) {
  try {
    return await host.getWidget(reference);
  } catch (error) {
    if (tries === 1) throw error;
    return heldWidget(host, reference, tries - 1);
  }
}
