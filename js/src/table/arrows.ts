/** Moving the focus among the cards. Left and right read the table like a page, and reach them all. */

import { focused, nearest, ON_TABLE, type Spot, spotOf, spots } from "../core/focus";
import { cardElement, type Ui } from "../core/ui";

type Arrow = (here: Spot, all: Spot[], at: number) => HTMLElement | undefined;

const SIDEWAYS_COST = 2;
const above = (here: Spot, all: Spot[]): Spot[] => all.filter(({ y }) => y < here.y);
const below = (here: Spot, all: Spot[]): Spot[] => all.filter(({ y }) => y > here.y);

const ARROWS: Record<string, Arrow> = {
  ArrowLeft: (_, all, at) => all.at(at - 1)?.element,
  ArrowRight: (_, all, at) => all[(at + 1) % all.length]?.element,
  ArrowUp: (here, all) => nearest(here, above(here, all), SIDEWAYS_COST),
  ArrowDown: (here, all) => nearest(here, below(here, all), SIDEWAYS_COST),
  Home: (_, all) => all[0]?.element,
  End: (_, all) => all.at(-1)?.element,
};

/** With Shift, they skip the covered cards. */
export function arrowPresses(ui: Ui, modifier: "" | "Shift+"): Record<string, () => void> {
  const press = (arrow: Arrow) => (): void => moveFocus(ui, arrow, modifier !== "");
  return Object.fromEntries(
    Object.entries(ARROWS).map(([name, arrow]) => [modifier + name, press(arrow)]),
  );
}

function moveFocus(ui: Ui, arrow: Arrow, freeOnly: boolean): void {
  const current = focused(ui);
  if (!current?.matches(ON_TABLE)) {
    cardElement(ui, ui.cursor)?.focus();
    return;
  }
  const all = spots(ui, ON_TABLE).filter(
    ({ element }) => element === current || !freeOnly || element.dataset.state !== "covered",
  );
  const at = all.findIndex(({ element }) => element === current);
  arrow(spotOf(current), all, at)?.focus();
}
