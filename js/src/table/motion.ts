/** Animation, worked out from the difference between two views. */

import { cardElement, find, type Ui } from "../core/ui";
import type { View } from "../protocol";
import { tableCards } from "./cards";
import { celebrate, deal, ghost, show } from "./flourishes";

const GLIDE = { duration: 220, easing: "ease-out" };
const NUDGE = { translate: ["0", "-5px", "5px", "-3px", "0"] };

function isStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A game comes onto the table. Only one that has not been begun is dealt. */
export function arrive(ui: Ui): void {
  if (isStill() || ui.controller.tableReplacement || ui.controller.scene?.()) return;
  for (const earlier of ui.root.getAnimations({ subtree: true })) {
    if (!(earlier instanceof CSSAnimation)) earlier.cancel();
  }
  if (!ui.view.table.share) deal(ui);
  else find(ui, ".giza-table")?.animate({ opacity: [0, 1] }, GLIDE);
}

/** Call before drawing `ui.view` in place of `earlier`, and call the result afterwards. */
export function animate(ui: Ui, earlier: View): () => void {
  const [before, after, { status }] = [earlier.table, ui.view.table, ui.view];
  if (isStill()) return () => {};
  if (earlier.game !== ui.view.game) return () => arrive(ui);
  const was = new Map(tableCards(earlier).map(([card, place]) => [card, place]));
  const is = new Map(tableCards(ui.view).map(([card, place]) => [card, place]));
  const drew = (after.piles?.waste ?? 0) > (before.piles?.waste ?? 0);
  const removed = before.piles?.stock === after.piles?.stock;
  const gone = [...was.keys()].filter((card) => !is.has(card));
  const leaves = removed || after.share > before.share;
  const elements = new Map(gone.map((card) => [card, cardElement(ui, card)]));

  return () => {
    for (const [card, element] of elements) {
      if (element && drew && was.get(card) === "waste") stayUnderTheDraw(ui, element);
      else if (element && leaves) glideAway(ui, element);
    }
    for (const [card, place] of is) {
      if (was.get(card) === place) continue;
      const element = cardElement(ui, card);
      if (element && drew && place === "waste") slideFromStock(ui, element);
      else if (element && /\d/.test(place)) comeBack(element);
    }
    if (status.serial !== earlier.status.serial) {
      for (const card of status.nudged) cardElement(ui, card)?.animate(NUDGE, 260);
    }
    if (after.status === "won" && before.status !== "won") celebrate(ui);
  };
}

/** A pile's card leaves the page at once, so a lifeless copy of it does the moving. */
function ghostOf(element: HTMLElement): HTMLElement {
  const copy = ghost(element.style.cssText);
  copy.append(...[...element.children].map((child) => child.cloneNode(true)));
  return copy;
}

function glideAway(ui: Ui, element: HTMLElement): void {
  const away = { opacity: [1, 0], translate: ["0 0", "0 -45%"], scale: [1, 0.8] };
  if (element.isConnected) element.animate({ ...away, visibility: ["visible", "visible"] }, GLIDE);
  else show(ui, ghostOf(element), away, GLIDE);
}

function comeBack(element: HTMLElement): void {
  for (const leaving of element.getAnimations()) leaving.cancel();
  element.animate({ opacity: [0, 1] }, GLIDE);
}

function stayUnderTheDraw(ui: Ui, element: HTMLElement): void {
  const copy = ghostOf(element);
  copy.classList.add("giza-buried");
  show(ui, copy, { opacity: [1, 1] }, GLIDE);
}

/** A copy does the sliding, since the card itself would take clicks that are meant for the stock. */
function slideFromStock(ui: Ui, element: HTMLElement): void {
  const across = (find(ui, ".giza-pile")?.offsetLeft ?? 0) - element.offsetLeft;
  show(ui, ghostOf(element), { translate: [`${across}px`, "0"], opacity: [1, 1] }, GLIDE);
  element.animate({ opacity: [0, 0] }, GLIDE);
}
