/** Turning picks into requests. Python judges them all; this only decides when to ask. */

import { ask, isPlayable, type Ui } from "../core/ui";
import { rankOf, tableCards } from "./cards";

const SAME_SPOT_PX = 8;
/** After this long without an answer, a click may have been lost on the way. */
const RESEND_MS = 500;
const lastClicks = new WeakMap<Ui, { x: number; y: number; card: string; time: number }>();

export function goesAlone(ui: Ui, card: string): boolean {
  return !rankOf(ui.scenery, card).partner;
}

export function remove(ui: Ui, ...cards: string[]): void {
  ask(ui, { type: "remove", cards, ms: Math.round(performance.now() - ui.pickedAt) });
}

export function pick(ui: Ui, card: string): void {
  if (!isPlayable(ui)) return;
  ui.cursor = card;
  ui.dismissed = ui.view.status.serial;
  // A card that looks covered may have been freed by a move still on its way.
  const covered = tableCards(ui.view).some(
    ([code, , state]) => code === card && state === "covered",
  );
  const wasPickedByHelp = ui.isPickedByHelp;
  ui.isPickedByHelp = false;
  if (card === ui.picked) {
    if (!wasPickedByHelp) ui.picked = null;
    ui.draw();
  } else if (goesAlone(ui, card) && !(ui.picked && ui.controller.kingsAnswer)) {
    remove(ui, card);
  } else if (ui.picked) {
    remove(ui, ui.picked, card);
  } else if (covered && !ui.kernel.waiting) {
    remove(ui, card); // Python answers with the cards that cover it.
  } else {
    ui.picked = card;
    ui.pickedAt = performance.now();
    ui.draw();
  }
}

/** A double click counts once: its second half may land on the card that the first uncovered. */
export function clickCard(ui: Ui, card: string, event: MouseEvent): void {
  const last = lastClicks.get(ui);
  const { clientX: x, clientY: y, timeStamp: time } = event;
  lastClicks.set(ui, { x, y, card, time });
  const doubled = last && event.detail > 1 && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
  const isRepeat = last?.card === card && time - last.time < RESEND_MS;
  const alreadySent = isRepeat && !ui.picked && ui.kernel.waiting;
  if (!doubled && !alreadySent) pick(ui, card);
}
