/** Turning picks into requests. Python judges them all; this only decides when to ask. */

import { ask, isPlayable, type Ui } from "../core/ui";
import { rankOf, tableCards } from "./cards";

/** After this long without an answer, a click may have been lost on the way. */
const RESEND_MS = 500;
const lastClicks = new WeakMap<Ui, { card: string; time: number }>();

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

/** A card whose request is on its way is not sent again. */
export function clickCard(ui: Ui, card: string, { timeStamp: time }: MouseEvent): void {
  const last = lastClicks.get(ui);
  lastClicks.set(ui, { card, time });
  const isRepeat = last?.card === card && time - last.time < RESEND_MS;
  const alreadySent = isRepeat && !ui.picked && ui.kernel.waiting;
  if (!alreadySent) pick(ui, card);
}
