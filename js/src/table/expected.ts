/** The view as it should be once Python has answered, so that a legal pair can leave at once. */

import type { Request, View } from "../protocol";

/** Only the cards of moves that Python has listed are taken off. What they uncover waits for it. */
export function expectedView(view: View, unanswered: Request[]): View {
  const { table, layout, removals } = view;
  const gone: string[] = [];
  for (const request of unanswered) {
    // Any other request, such as a draw or an undo, may change which moves are legal.
    if (request.type !== "remove") break;
    const { cards } = request;
    const isListed = [cards, [...cards].reverse()].some((it) => removals?.includes(it.join("+")));
    if (isListed && !cards.some((card) => gone.includes(card))) gone.push(...cards);
  }
  if (!gone.length) return view;
  const states = layout.map((card, slot) => (gone.includes(card) ? "g" : table.states[slot]));
  const pile_cards = table.pile_cards.filter(([card]) => !gone.includes(card));
  return {
    ...view,
    first_move: null,
    table: { ...table, states: states.join(""), pile_cards, marks: null },
  };
}
