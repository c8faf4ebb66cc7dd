/** The deal and the win. Copies do the flying, so that the cards themselves can be played at once. */

import { render } from "lit-html";
import { find, findAll, type Ui } from "../core/ui";
import { art, face, suitOf } from "./cards";

const DEALING_MS = 520;
const FLIGHT_MS = 260;
const FOUNTAIN = 30;
const SPRAY_MS = 900;
const MOMENTS = Array.from({ length: 17 }, (_, at) => at / 16);

/** The cards fly from the foot of the table, one after another. */
export function deal(ui: Ui): void {
  const [table, cards] = [find(ui, ".giza-table"), findAll(ui, "[data-card]")];
  if (!table) return;
  const [width, height] = [table.offsetWidth, table.offsetHeight];
  const flights = cards.map(({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) => {
    return `${(width - offsetWidth) / 2 - offsetLeft}px ${height - offsetHeight - offsetTop}px`;
  });
  cards.forEach((card, at) => {
    const delay = (DEALING_MS * at) / cards.length;
    const copy = ghost(card.style.cssText);
    render(art(ui.scenery, ui.scenery.back), copy);
    const flight = { translate: [flights[at] ?? "0 0", "0 0"], rotate: ["-20deg", "0deg"] };
    const timing = { duration: FLIGHT_MS, delay, easing: "ease-out" };
    show(ui, copy, { ...flight, opacity: [1, 1] }, timing);
    card.animate({ opacity: [0, 0] }, delay + FLIGHT_MS);
  });
}

/** A fountain of cards, thrown from the foot of the table. */
export function celebrate(ui: Ui): void {
  const felt = find(ui, ".giza-felt");
  const table = find(ui, ".giza-table");
  if (!felt || !table) return;
  const [ranks, suits] = [Object.keys(ui.scenery.ranks), Object.keys(ui.scenery.suits)];
  const [reach, height] = [felt.offsetWidth * 0.55, felt.offsetHeight];
  const start = (felt.offsetHeight + table.offsetHeight) / 2;
  for (let at = 0; at < FOUNTAIN; at++) {
    const code = `${ranks[at % ranks.length]}${suits[at % suits.length]}`;
    const copy = ghost(`left:45%;top:${start}px;--giza-ink:${suitOf(ui.scenery, code).ink}`);
    render(face(ui.scenery, code), copy);
    const side = (at % 2 ? 1 : -1) * (0.3 + 0.7 * Math.random());
    const [across, up] = [side * reach, height * (0.65 + 0.4 * Math.random())];
    const arc = MOMENTS.map((time) => `${across * time}px ${4 * up * time * (time - 1)}px`);
    const frames = { translate: arc, rotate: ["0turn", `${side}turn`], opacity: [1, 1] };
    show(ui, copy, frames, { duration: 1500, delay: (SPRAY_MS * at) / FOUNTAIN });
  }
}

/** A lifeless card, which shows only while it is animated. */
export function ghost(style: string): HTMLElement {
  const copy = document.createElement("div");
  copy.className = "giza-card giza-ghost";
  copy.style.cssText = style;
  return copy;
}

export function show(
  ui: Ui,
  copy: HTMLElement,
  frames: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): void {
  find(ui, ".giza-effects")?.append(copy);
  const remove = (): void => copy.remove();
  copy.animate(frames, timing).finished.then(remove, remove);
}
