/**
 * Full screen. The board moves into a dialog, which escapes any host's clipping and fills the
 * window. Where the browser has a full-screen mode, that is asked for as well.
 */

import { focused } from "./focus";
import { frameHeightInView } from "./room";
import { scope, type Ui } from "./ui";
import { t } from "./words";

export function isFullScreen({ root }: Ui): boolean {
  return root.parentElement?.tagName === "DIALOG";
}

export function toggleFullScreen(ui: Ui): void {
  const { root } = ui;
  const focus = focused(ui);
  if (root.parentElement instanceof HTMLDialogElement) leave(ui, root.parentElement);
  else enter(ui);
  ui.refit();
  ui.draw();
  (focus ?? root).focus({ preventScroll: true });
}

function enter(ui: Ui): void {
  const { root } = ui;
  const [place, dialog] = [document.createElement("div"), document.createElement("dialog")];
  // It keeps the notebook where it was scrolled to.
  place.style.height = `${root.offsetHeight}px`;
  dialog.className = "giza-full-screen";
  dialog.setAttribute("aria-label", t(ui.scenery, "The board"));
  // In a frame as tall as the notebook, the board would be centred far out of sight.
  const inView = frameHeightInView();
  if (inView && innerHeight > screen.availHeight) {
    const top = Math.max(0, Math.min(root.getBoundingClientRect().top, innerHeight - inView));
    dialog.style.setProperty("--giza-inset", `${top}px 0 ${innerHeight - top - inView}px`);
  }
  root.replaceWith(place);
  place.append(dialog);
  dialog.append(root);
  dialog.showModal();
  const end = (): void => {
    if (dialog.contains(root)) toggleFullScreen(ui);
  };
  dialog.addEventListener("close", end);
  dialog.addEventListener("fullscreenchange", () => scope(ui).fullscreenElement === root || end());
  root.requestFullscreen?.().catch(() => {}); // a frame may forbid it
}

function leave(ui: Ui, dialog: HTMLDialogElement): void {
  // Moving an element ends its full-screen mode.
  dialog.parentElement?.replaceWith(ui.root);
}

/** For a view that is leaving the page, where a dialog would keep the notebook locked. */
export function removeBoard(ui: Ui): void {
  if (ui.root.parentElement instanceof HTMLDialogElement) leave(ui, ui.root.parentElement);
  ui.root.remove();
}
