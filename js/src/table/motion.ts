/** Animation, worked out from the difference between two views. */

import { cardElement, find, type Ui } from "../core/ui";
import type { View } from "../protocol";
import { bestFit } from "./fit";

const GLIDE = { duration: 220, easing: "ease-out" };
const NUDGE = { translate: ["0", "-5px", "5px", "-3px", "0"] };
const SPARKS = 28;

/** Call before drawing `ui.view` in place of `earlier`, and call the result afterwards. */
export function animate(ui: Ui, earlier: View): () => void {
  const [before, after, { status }] = [earlier.table, ui.view.table, ui.view];
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const sameGame = earlier.game === ui.view.game;
  const was = new Map(before.cards.map(([card, place]) => [card, place]));
  const is = new Map(after.cards.map(([card, place]) => [card, place]));
  const drew = (after.piles?.waste ?? 0) > (before.piles?.waste ?? 0);
  const removed = sameGame && before.piles?.stock === after.piles?.stock;
  const gone = [...was.keys()].filter((card) => !is.has(card));
  const ghosts = gone.flatMap((card) => {
    const buried = drew && was.get(card) === "waste";
    const leaves = removed || (sameGame && after.share > before.share);
    return buried || leaves ? ghostOf(ui, card, buried) : [];
  });

  return () => {
    for (const ghost of ghosts) glideAway(ui, ghost);
    for (const [card, place] of is) {
      if (sameGame && was.get(card) === place) continue;
      const element = cardElement(ui, card);
      if (element && sameGame && drew && place === "waste") slideFromStock(ui, element);
      else if (!sameGame || /\d/.test(place)) element?.animate({ opacity: [0, 1] }, GLIDE);
    }
    if (status.serial !== earlier.status.serial) {
      for (const card of status.nudged) cardElement(ui, card)?.animate(NUDGE, 260);
    }
    if (sameGame && after.status === "won" && before.status !== "won") celebrate(ui);
  };
}

/** A lifeless copy does the gliding, so that the card itself leaves the page at once. */
function ghostOf(ui: Ui, card: string, buried: boolean): HTMLElement[] {
  const element = cardElement(ui, card);
  if (!element) return [];
  const ghost = document.createElement("div");
  ghost.className = buried ? "giza-card giza-ghost giza-buried" : "giza-card giza-ghost";
  ghost.style.cssText = element.style.cssText;
  ghost.append(...[...element.children].map((child) => child.cloneNode(true)));
  return [ghost];
}

function glideAway(ui: Ui, ghost: HTMLElement): void {
  const away = { opacity: [1, 0], translate: ["0 0", "0 -45%"], scale: [1, 0.8] };
  show(ui, ghost, ghost.matches(".giza-buried") ? { opacity: [1, 1] } : away, GLIDE);
}

function slideFromStock(ui: Ui, element: HTMLElement): void {
  const { arrangement, scale } = bestFit(ui);
  const across = (arrangement.places.stock?.[0] ?? 0) - (arrangement.places.waste?.[0] ?? 0);
  element.animate({ translate: [`${across * scale}px`, "0"] }, GLIDE);
}

function celebrate(ui: Ui): void {
  const suits = Object.values(ui.scenery.suits);
  for (let spark = 0; spark < SPARKS; spark++) {
    const element = document.createElement("div");
    element.className = "giza-spark";
    element.textContent = suits[spark % suits.length]?.symbol ?? "";
    const angle = (2 * Math.PI * spark) / SPARKS;
    const reach = 150 + 130 * Math.random();
    const to = `${1.5 * reach * Math.cos(angle)}px ${reach * Math.sin(angle)}px`;
    const burst = { translate: ["0 0", to], opacity: [1, 1, 0], rotate: ["0turn", "0.5turn"] };
    show(ui, element, burst, { duration: 1400, easing: "cubic-bezier(.1,.8,.3,1)" });
  }
}

function show(
  ui: Ui,
  element: HTMLElement,
  frames: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): void {
  find(ui, ".giza-effects")?.append(element);
  const remove = (): void => element.remove();
  element.animate(frames, timing).finished.then(remove, remove);
}
