/** As much of a page's state as the logic under test reads. */

import type { Ui } from "../src/core/ui";

const rank = (partner: string | null) => ({ partner });

/** 9H, 4C and KS are free, and 4D is covered. */
export function fakeUi(more: object = {}) {
  const sent: { type: string; cards?: string[] }[] = [];
  const ui = {
    kernel: { waiting: false, send: (request) => sent.push(request) },
    controller: { keys: [] },
    scenery: {
      ranks: { 4: rank("9"), 9: rank("4"), K: rank(null) },
      toolbar: { groups: [], options_title: null },
      phrases: {},
    },
    view: {
      layout: ["4D", "9H", "4C", "KS"],
      table: { states: "cfff", pile_cards: [], is_live: true },
      removals: ["9H+4C", "KS"],
      status: { serial: 1 },
    },
    picked: null,
    pickedAt: 0,
    isPickedByHelp: false,
    sheet: null,
    root: {},
    draw() {},
    ...more,
  } as unknown as Ui;
  return { ui, removals: () => sent.map(({ cards }) => cards?.join("+")) };
}
