/** Mounts a view of the widget, and redraws it whenever Python or the window changes. */

import "./core/styles.css";
import "./table/styles.css";
import "./play/styles.css";
import "./analyse/styles.css";
import "./learn/styles.css";
import type { RenderProps } from "@anywidget/types";
import { render as renderTemplate } from "lit-html";
import { inUse, type Parts } from "./core/feature";
import { keepingFocus, suppressShortcuts } from "./core/focus";
import { Kernel, type Traits } from "./core/kernel";
import { onKey } from "./core/keys";
import { page } from "./core/page";
import { followTheme } from "./core/theme";
import { find, type Ui } from "./core/ui";
import { FEATURES } from "./features";

function render({ model, el, signal }: RenderProps<Traits>): void {
  const root = document.createElement("div");
  root.className = "giza-widget";
  root.tabIndex = -1;

  let drawing = false;
  let measuredFor = "";
  const draw = (): void => {
    if (drawing || signal.aborted) return; // restoring the focus asks for a redraw of its own
    drawing = true;
    try {
      root.toggleAttribute("data-large-print", ui.scenery.large_print);
      keepingFocus(ui, () => renderTemplate(page(ui), root));
      // Measuring forces a layout, so it waits until the panels have changed the table's room.
      const frame = `${Boolean(find(ui, ".giza-panels"))} ${ui.scenery.large_print}`;
      if (frame === measuredFor) return;
      measuredFor = frame;
      ui.width = find(ui, ".giza-felt")?.clientWidth || ui.width;
      renderTemplate(page(ui), root);
    } finally {
      drawing = false;
    }
  };
  const refit = (): void => {
    measuredFor = "";
    draw();
  };
  const features = new Map<string, Parts<never>>();
  const kernel = new Kernel(model, draw, signal);
  const ui: Ui = {
    root,
    signal,
    features,
    kernel,
    get scenery() {
      return kernel.scenery;
    },
    get view() {
      return kernel.view;
    },
    width: 800,
    picked: null,
    pickedAt: 0,
    repicked: false,
    cursor: null,
    sheet: null,
    dismissed: 0,
    pointed: null,
    draw,
  };
  for (const [name, make] of Object.entries(FEATURES)) features.set(name, make(ui));

  const follow = (before: Ui["view"]): void => {
    for (const parts of features.values()) parts.afterRedraw?.(before);
  };
  const update = (): void => {
    const before = ui.view;
    const isReply = kernel.waiting;
    kernel.heard();
    for (const [, parts] of inUse(ui)) parts.beforeRedraw?.(before, isReply);
    draw();
    follow(before);
  };
  model.on("change:_view", update);

  // On the next frame: drawing changes the size, and observers may not do that at once.
  const resized = new ResizeObserver(() => requestAnimationFrame(refit));
  resized.observe(root);
  window.addEventListener("resize", refit, { signal });
  root.addEventListener("keydown", (event) => onKey(ui, event), { signal });
  suppressShortcuts(root, signal);
  followTheme(root, signal);
  signal.addEventListener("abort", () => {
    model.off("change:_view", update);
    resized.disconnect();
    root.remove();
  });
  el.append(root);
  draw();
  requestAnimationFrame(() => signal.aborted || follow(ui.view));
}

export default { render };
