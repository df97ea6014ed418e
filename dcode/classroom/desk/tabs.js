import { fill, h, set, widget } from "../../ui/base.js";
import { withArrows } from "../../ui/controls/arrows.js";
import { takeDrops } from "./hand_ins.js";

export default widget("dcode-tabs", (ui) => {
  const prefix = `desk-${Math.random().toString(36).slice(2)}`;
  const part = ([slot, heading, about]) =>
    h(".dc-stack", {}, heading && h("h2.dc-title", {}, heading), about && h("p.dc-soft", {}, about), ui.slot(slot));
  const tabs = ui.model.get("state").tabs.map(([name, title, parts]) => {
    const [id, panelId] = [`${prefix}-${name}`, `${prefix}-${name}-panel`];
    const onclick = () => {
      show(name);
      ui.send("turn_to", { tab: name });
    };
    return {
      name,
      tab: h("button.tabs-tab", { id, role: "tab", "aria-controls": panelId, onclick }, title),
      panel: h(".tabs-panel", { id: panelId, role: "tabpanel", "aria-labelledby": id }, parts.map(part)),
    };
  });
  function show(open) {
    for (const { name, tab, panel } of tabs) {
      set(tab, "aria-selected", name === open);
      tab.tabIndex = name === open ? 0 : -1;
      panel.hidden = name !== open;
    }
  }
  const list = h(".tabs-list", { role: "tablist", "aria-label": ui.model.get("_label"), "data-repeats": true });
  withArrows(
    fill(
      list,
      tabs.map(({ tab }) => tab),
    ),
  );
  fill(
    ui.body,
    list,
    tabs.map(({ panel }) => panel),
  );
  takeDrops(ui);

  // While a later choice is on its way, the answer to an earlier one must not turn the tab back.
  const follow = () => ui.root.hasAttribute("data-waiting") || show(ui.model.get("state").open);
  ui.watch("state", follow);
  ui.root.addEventListener("dcode-answered", (event) => event.target === ui.root && follow());
});
