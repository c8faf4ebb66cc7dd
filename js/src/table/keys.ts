/** The keys that the modes with a table share. */

import { isFullScreen, toggleFullScreen } from "../core/full_screen";
import type { Key } from "../core/keys";
import { toggleSheet } from "../core/sheets";
import { showMore } from "../core/toolbar";
import { ask, isChoosing, type Ui } from "../core/ui";
import { msgid } from "../core/words";
import { arrowPresses } from "./arrows";

export function tableKeys(ui: Ui): Key[] {
  return [
    {
      listed: () => [msgid("Arrows"), msgid("Move among the cards")],
      presses: arrowPresses(ui, ""),
      outside: ".giza-panels",
    },
    {
      listed: () => [msgid("Shift + arrows"), msgid("Free cards only")],
      presses: arrowPresses(ui, "Shift+"),
      outside: ".giza-panels",
    },
    { listed: () => [msgid("Enter, Space"), msgid("Pick a card")] },
    { listed: () => ["Esc", msgid("Drop the pick")], ...escapeKey(ui) },
  ];
}

/** It closes More, or else drops the pick, or else closes a sheet, or else leaves full screen. */
export function escapeKey(ui: Ui): Key {
  const dismiss = (): void => {
    if (ui.isMoreOpen) showMore(ui, false);
    else if (ui.sheet && (!ui.picked || isChoosing(ui))) toggleSheet(ui, ui.sheet);
    else if (!ui.picked && isFullScreen(ui)) toggleFullScreen(ui);
    ui.picked = null;
    ui.dismissed = ui.view.status.serial;
    ui.draw();
  };
  return { presses: { Escape: dismiss } };
}

export function undoKeys(ui: Ui): Key {
  const undo = (): void => ask(ui, { type: "undo" });
  const redo = (): void => ask(ui, { type: "redo" });
  const presses = { u: undo, "Ctrl+z": undo, r: redo, "Ctrl+Shift+z": redo, "Ctrl+y": redo };
  return { listed: () => ["U, R", msgid("Undo, redo")], presses };
}

export function stockKey(ui: Ui): Key {
  return {
    listed: () => (ui.view.table.piles ? ["D", msgid("Draw or redeal")] : undefined),
    presses: { d: ({ repeat }) => ask(ui, { type: "turn", hasty: repeat || ui.kernel.waiting }) },
  };
}
