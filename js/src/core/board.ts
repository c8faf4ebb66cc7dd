/** Mounts a view of a board, and redraws it whenever Python or the window changes. */

import type { AnyModel } from "@anywidget/types";
import { render as renderTemplate } from "lit-html";
import { type Features, inUse, type Parts } from "./feature";
import { keepingFocus, suppressShortcuts } from "./focus";
import { isFullScreen, removeBoard } from "./full_screen";
import { Kernel, type Traits } from "./kernel";
import { onKey } from "./keys";
import { page, revealingPanels } from "./page";
import { measureRoom, type Room, watchRoom } from "./room";
import { followTheme } from "./theme";
import type { Ui } from "./ui";

type Props = { model: AnyModel<Traits>; el: HTMLElement; signal: AbortSignal };

export function showBoard({ model, el, signal }: Props, makers: Features): void {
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
    for (const parts of features.values()) parts.afterAnyDraw?.();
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
  for (const [name, make] of Object.entries(makers)) features.set(name, make(ui));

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
  followTheme(root, signal);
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
