/** A double click counts once: its second half may land on whatever the first has uncovered. */

import type { Ui } from "../core/ui";
import { goesAlone } from "./picking";

const SAME_SPOT_PX = 8;
/** Time enough to see a card that has been uncovered, and to mean to pick it. */
const LOOK_MS = 300;

type Click = { x: number; y: number; time: number; button: HTMLElement | null; card?: string };

/** Buttons that stay, such as the stock, take both clicks. */
export function isSecondHalf(ui: Ui, last: Click, click: Click): boolean {
  if (Math.hypot(click.x - last.x, click.y - last.y) >= SAME_SPOT_PX) return false;
  const [before, card] = [last.card, click.card];
  if (!card) return last.button?.isConnected === false;
  const onlyPicks = before && before !== card && !ui.picked && !goesAlone(ui, card);
  return !onlyPicks || click.time - last.time < LOOK_MS;
}

export function dropSecondHalves(ui: Ui): void {
  let last: Click | undefined;
  const check = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const click = { x, y, time, button, card: button?.dataset.card };
    if (button && last && event.detail > 1 && isSecondHalf(ui, last, click))
      event.stopPropagation();
    last = click;
  };
  ui.root.addEventListener("click", check, { signal: ui.signal, capture: true });
}
