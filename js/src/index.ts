/** Mounts a view of the widget, and redraws it whenever Python or the window changes. */

import "./core/styles.css";
import "./table/styles.css";
import "./play/styles.css";
import "./analyse/styles.css";
import "./learn/styles.css";
import type { InitializeProps, RenderProps } from "@anywidget/types";
import { render as renderTemplate } from "lit-html";
import { inUse, type Parts } from "./core/feature";
import { keepingFocus, suppressShortcuts } from "./core/focus";
import { isFullScreen, removeBoard } from "./core/full_screen";
import { Kernel, type Traits } from "./core/kernel";
import { onKey } from "./core/keys";
import { page, revealingPanels } from "./core/page";
import { repair } from "./core/repairs";
import { measureRoom, type Room, watchRoom } from "./core/room";
import { followTheme } from "./core/theme";
import type { Ui } from "./core/ui";
import { FEATURES } from "./features";

function render({ model, el, signal }: RenderProps<Traits>): void {
  const root = document.createElement("div");
  root.className = "giza-widget";
  root.tabIndex = -1;

  let room: Room = { kind: "flow", width: 800, height: 500, mostHeight: 500 };
  let drawing = false;
  const draw = (): void => {
    if (drawing || signal.aborted) return; // restoring the focus asks for a redraw of its own
    drawing = true;
    try {
      keepingFocus(ui, () => renderTemplate(page(ui), root));
    } finally {
      drawing = false;
    }
  };
  const refit = (): void => {
    const measured = measureRoom(el, root, isFullScreen(ui));
    // A board that is hidden, or scrolled far away in JupyterLab, has no width.
    if (!measured.width || JSON.stringify(measured) === JSON.stringify(room)) return;
    room = measured;
    draw();
  };
  const features = new Map<string, Parts<never>>();
  const kernel = new Kernel(model, draw, signal);
  const ui: Ui = {
    host: el,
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
    get room() {
      return room;
    },
    picked: null,
    pickedAt: 0,
    repicked: false,
    cursor: null,
    sheet: null,
    dismissed: 0,
    pointed: null,
    draw,
    refit,
  };
  for (const [name, make] of Object.entries(FEATURES)) features.set(name, make(ui));

  const follow = (before: Ui["view"]): void => {
    for (const parts of features.values()) parts.afterRedraw?.(before);
  };
  const update = (): void => {
    const before = ui.view;
    const isReply = kernel.waiting;
    if (!kernel.heard()) return;
    for (const [, parts] of inUse(ui)) parts.beforeRedraw?.(before, isReply);
    revealingPanels(ui, draw);
    follow(before);
  };
  model.on("change:_view", update);

  watchRoom(el, refit, signal);
  root.addEventListener("keydown", (event) => onKey(ui, event), { signal });
  suppressShortcuts(root, signal);
  followTheme(el, root, signal);
  signal.addEventListener("abort", () => {
    model.off("change:_view", update);
    removeBoard(ui);
  });
  el.append(root);
  draw();
  requestAnimationFrame(() => {
    refit();
    if (!signal.aborted) follow(ui.view);
  });
}

export default { initialize: ({ model }: InitializeProps) => repair(model), render };
