/** Keeping the keyboard in the widget. */

import { tableCards } from "../table/cards";
import { cardElement, find, findAll, isDisabled, scope, type Ui } from "./ui";

export type Spot = { element: HTMLElement; x: number; y: number };

export const ON_TABLE = "[data-card], .giza-turn";
const ENDING_BUTTON = ".giza-ending button";

export function focused(ui: Ui): HTMLElement | null {
  const element = scope(ui).activeElement as HTMLElement | null;
  return element && ui.root.contains(element) ? element : null;
}

/**
 * Redraw without losing focus. Focus that fell to the page would make the next key a notebook
 * command, and "d d" deletes the cell.
 */
export function keepingFocus(ui: Ui, redraw: () => void): void {
  const before = focused(ui);
  const card = before?.dataset.card;
  const spot = before?.matches(ON_TABLE) ? spotOf(before) : undefined;
  const isGone = card && !tableCards(ui.view).some(([code]) => code === card);
  if (isGone || (before && isDisabled(ui))) ui.root.focus({ preventScroll: true });
  const hadEnding = find(ui, ENDING_BUTTON);
  redraw();
  if (!before || isDisabled(ui)) return;
  // The last cards leave before the game is known to be over.
  if (!hadEnding && (card || before === ui.root))
    find(ui, ENDING_BUTTON)?.focus({ preventScroll: true });
  if (focused(ui) === before || focused(ui)?.matches(ENDING_BUTTON)) return;
  const free = spots(ui, '[data-state="free"]');
  const next = spot ? nearest(spot, free, 1) : cardElement(ui, ui.cursor);
  const target =
    before.isConnected && !before.inert
      ? before
      : (find(ui, ".giza-chooser .giza-tool") ?? find(ui, ENDING_BUTTON) ?? next ?? ui.root);
  // On a phone, a panel that closes can leave the table scrolled out of sight.
  target.focus({ preventScroll: spot !== undefined });
}

/** For a page that has nothing else. In a frame, the page round it keeps the focus until it gives it up. */
export function takeKeys(root: HTMLElement, signal: AbortSignal): void {
  const take = (): void => {
    if (document.activeElement === document.body) root.focus({ preventScroll: true });
  };
  addEventListener("focus", take, { signal });
  if (window.self === window.top) take();
}

/** JupyterLab honours the mark only on the focused element itself, so each gets it in turn. */
export function suppressShortcuts(root: HTMLElement, signal: AbortSignal): void {
  const mark = (element: EventTarget | null): void =>
    (element as Element).setAttribute("data-lm-suppress-shortcuts", "true");
  mark(root);
  root.addEventListener("focus", ({ target }) => mark(target), { signal, capture: true });
}

export function spotOf(element: HTMLElement): Spot {
  return { element, x: element.offsetLeft, y: element.offsetTop };
}

/** In reading order. */
export function spots(ui: Ui, selector: string): Spot[] {
  return findAll(ui, selector)
    .map(spotOf)
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

export function nearest(from: Spot, among: Spot[], sidewaysCost: number): HTMLElement | undefined {
  const distance = ({ x, y }: Spot): number => Math.hypot((x - from.x) * sidewaysCost, y - from.y);
  return among.sort((a, b) => distance(a) - distance(b))[0]?.element;
}
