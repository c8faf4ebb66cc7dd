/** Dragging one card onto another. A drag that ends where it began is left to be a click. */

import { findAll, scope, type Ui } from "../core/ui";
import { goesAlone, remove } from "./picking";

const THRESHOLD_PX = 6;
/** How long a dropped card takes to slide home. It takes no click on the way. */
const RETURN_MS = 150;

export function startDrag(ui: Ui, card: string, down: PointerEvent): void {
  if (down.button !== 0 || !down.isPrimary) return;
  const element = down.currentTarget as HTMLElement;
  const home = element.getBoundingClientRect();
  const dragging = new AbortController();
  const { signal } = dragging;
  let target: HTMLElement | undefined;
  let left = false;

  const move = (event: PointerEvent): void => {
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (!element.hasAttribute("data-dragged") && Math.hypot(dx, dy) < THRESHOLD_PX) return;
    element.toggleAttribute("data-dragged", true);
    element.style.translate = `${dx}px ${dy}px`;
    const away = !contains(home, event) || isOverCover(ui, element, event);
    left ||= away;
    target?.removeAttribute("data-target");
    target = away ? dropTarget(ui, element, event) : undefined;
    target?.toggleAttribute("data-target", true);
  };

  const end = (event: PointerEvent): void => {
    dragging.abort();
    element.removeAttribute("data-dragged");
    target?.removeAttribute("data-target");
    element.style.translate = "";
    if (event.type !== "pointerup" || !left) return;
    swallowClick(element);
    element.animate({ pointerEvents: ["none", "none"] }, RETURN_MS);
    const other = target?.dataset.card;
    if (goesAlone(ui, card) && !contains(home, event)) remove(ui, card);
    else if (other) {
      if (ui.picked !== card) ui.pickedAt = down.timeStamp;
      remove(ui, card, other);
    }
  };

  element.setPointerCapture(down.pointerId);
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", end, { signal });
  element.addEventListener("pointercancel", end, { signal });
}

function contains(box: DOMRect, { clientX: x, clientY: y }: PointerEvent): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** A card's covers lie within its own outline, and with the overlap option one may be its partner. */
function isOverCover(ui: Ui, dragged: HTMLElement, event: PointerEvent): boolean {
  const cards = findAll(ui, "[data-card]");
  const covers = cards.slice(cards.indexOf(dragged) + 1);
  return covers.some((card) => contains(card.getBoundingClientRect(), event));
}

/** The card under the pointer if it can be played, or else a free one that the card half covers. */
function dropTarget(ui: Ui, dragged: HTMLElement, event: PointerEvent): HTMLElement | undefined {
  const others = findAll(ui, "[data-card]").filter((card) => card !== dragged);
  const pointed = scope(ui)
    .elementsFromPoint(event.clientX, event.clientY)
    .find((element): element is HTMLElement => others.includes(element as HTMLElement));
  if (pointed && pointed.dataset.state !== "covered") return pointed;
  const box = dragged.getBoundingClientRect();
  const near = others.find((card) => {
    const { x, y } = card.getBoundingClientRect();
    const overlaps = Math.abs(x - box.x) < box.width / 2 && Math.abs(y - box.y) < box.height / 2;
    return overlaps && card.dataset.state === "free";
  });
  return near ?? pointed;
}

function swallowClick(element: HTMLElement): void {
  const options = { capture: true, once: true, signal: AbortSignal.timeout(50) };
  element.addEventListener("click", (event) => event.stopImmediatePropagation(), options);
}
