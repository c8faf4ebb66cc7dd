/** Mounts a view of a board, and redraws it whenever Python or the window changes. */

import type { AnyModel } from "@anywidget/types";
import { render as renderTemplate } from "lit-html";
import type { View } from "../protocol";
import { dropSecondHalves } from "../table/double_clicks";
import { stockKey, tableKeys } from "../table/keys";
import { arrive } from "../table/motion";
import { revealStatus } from "../table/status";
import { followTable, forgetGoneCards } from "../table/table";
import type { Controller, Modes } from "./controller";
import { keepingFocus, suppressShortcuts, takeKeys } from "./focus";
import { isFullScreen, removeBoard } from "./full_screen";
import { Kernel, type Traits, watchTraits } from "./kernel";
import { onKey } from "./keys";
import { page, redrawAndRevealPanel } from "./page";
import { isServed, measureRoom, type Room, watchRoom } from "./room";
import { Stopwatch } from "./stopwatch";
import { followTheme } from "./theme";
import { closeMoreOnClick } from "./toolbar";
import { isChoosing, isTableOnly, type Ui } from "./ui";

type Props = { model: AnyModel<Traits>; el: HTMLElement; signal: AbortSignal };

/** `afterDraw` is called after every drawing, even one that Python knows nothing of. */
export function showBoard(
  { model, el, signal }: Props,
  modes: Modes,
  afterDraw?: (ui: Ui) => void,
): Ui {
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
    afterDraw?.(ui);
  };
  const refit = (): void => {
    const measured = measureRoom(el, root, isFullScreen(ui));
    // A board that is hidden, or scrolled far away in JupyterLab, has no width.
    if (!measured.width || JSON.stringify(measured) === JSON.stringify(room)) return;
    room = measured;
    draw();
  };
  let controller: Controller = { keys: [] };
  let [mode, leaving] = ["", new AbortController()];
  const followKernel = (before: View): void => {
    const animate = followTable(ui, before);
    draw();
    animate();
  };
  const stopwatch = new Stopwatch(root, () => isChoosing(ui), signal);
  const kernel = new Kernel(model, stopwatch, followKernel, signal);
  const ui: Ui = {
    host: el,
    root,
    signal,
    kernel,
    get scenery() {
      return kernel.scenery;
    },
    get view() {
      return kernel.view;
    },
    get controller() {
      const { kingsAnswer, scene } = controller;
      if (!isTableOnly(ui)) return controller;
      return { keys: [...tableKeys(ui), stockKey(ui)], kingsAnswer, scene };
    },
    get room() {
      return room;
    },
    picked: null,
    pickedAt: 0,
    isPickedByHelp: false,
    cursor: null,
    sheet: null,
    isMoreOpen: false,
    dismissed: 0,
    pointed: null,
    draw,
    refit,
  };
  const followMode = (): void => {
    if (mode === ui.scenery.mode) return;
    leaving.abort();
    [mode, leaving] = [ui.scenery.mode, new AbortController()];
    controller = modes[mode]?.(ui, leaving.signal) ?? { keys: [] };
  };
  const update = (): void => {
    const before = ui.view;
    const isReply = kernel.waiting;
    if (!kernel.heard()) return;
    followMode();
    const animate = followTable(ui, before);
    ui.controller.beforeRedraw?.(before, isReply);
    redrawAndRevealPanel(ui, draw);
    controller.afterRedraw?.(before);
    revealStatus(ui, before);
    animate();
  };
  followMode();
  forgetGoneCards(ui);
  watchTraits(model, update, signal);

  watchRoom(el, refit, signal);
  root.addEventListener("keydown", (event) => onKey(ui, event), { signal });
  suppressShortcuts(root, signal);
  dropSecondHalves(ui);
  closeMoreOnClick(ui);
  followTheme(root, signal);
  signal.addEventListener("abort", () => {
    leaving.abort();
    removeBoard(ui);
  });
  el.append(root);
  draw();
  requestAnimationFrame(() => {
    refit();
    if (signal.aborted) return;
    if (isServed()) takeKeys(root, signal);
    controller.afterRedraw?.(ui.view);
    arrive(ui);
  });
  return ui;
}
