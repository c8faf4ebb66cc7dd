import assert from "node:assert/strict";
import { test } from "node:test";
import { frameOf } from "../src/core/frame";
import { bestFit } from "../src/table/fit";
import { fakeUi } from "./fake_ui";

const CARD_WIDTH = 60;
const WIDE = { width: 1000, height: 400, merit: 1, is_last_resort: false };
const TALL = { width: 600, height: 700, merit: 1, is_last_resort: false };
const NARROW = { width: 420, height: 900, merit: 1, is_last_resort: true };

function inRoom(width: number, height: number, more = {}, arrangements = [WIDE, TALL, NARROW]) {
  const scenery = { ...fakeUi().ui.scenery, card: [CARD_WIDTH, 84], arrangements };
  return fakeUi({ scenery, room: { width, height }, ...more }).ui;
}

test("the arrangement with the largest cards is chosen, and fits the stage", () => {
  for (const [width, height, expected] of [
    [1200, 600, WIDE],
    [700, 1000, TALL],
  ] as const) {
    const ui = inRoom(width, height);
    const [{ arrangement, scale }, { stage }] = [bestFit(ui), frameOf(ui)];
    assert.equal(arrangement, expected);
    const spare = [stage.width - scale * expected.width, stage.height - scale * expected.height];
    assert.ok(Math.abs(Math.min(...spare)) < 1e-6);
  }
});

test("the last resort is used only where the others would leave the cards too small", () => {
  assert.equal(bestFit(inRoom(360, 900)).arrangement, NARROW);
  assert.equal(bestFit(inRoom(600, 1600)).arrangement, TALL);
});

test("merit outweighs slightly larger cards", () => {
  const favoured = { ...WIDE, width: 1050, merit: 1.2 };
  assert.equal(bestFit(inRoom(1000, 700, {}, [WIDE, favoured])).arrangement, favoured);
});

test("a card is never wider than ten ems", () => {
  const ui = inRoom(9000, 680, {}, [{ ...WIDE, height: 100 }]);
  assert.equal(bestFit(ui).scale * CARD_WIDTH, 10 * frameOf(ui).em);
});

test("a sheet shrinks the cards without rearranging them, but a panel may do both", () => {
  const closed = bestFit(inRoom(900, 690));
  const withSheet = bestFit(inRoom(900, 690, { sheet: "options" }));
  const controller = { panels: () => ({ line: () => "" }) };
  assert.deepEqual([closed.arrangement, withSheet.arrangement], [WIDE, WIDE]);
  assert.ok(withSheet.scale < closed.scale);
  assert.equal(bestFit(inRoom(900, 690, { controller })).arrangement, TALL);
});

test("panels lie beside the cards in a wide room and under them in a tall one", () => {
  assert.equal(frameOf(inRoom(1200, 600)).panels, "beside");
  assert.equal(frameOf(inRoom(390, 800)).panels, "under");
});

test("the toolbar stands at the side only where height is scarce", () => {
  assert.deepEqual(
    [320, 600].map((height) => frameOf(inRoom(800, height)).isRail),
    [true, false],
  );
});

test("a short toolbar puts its least needed buttons under More", () => {
  const groups = [["undo", "redo", "restart", "hint"].map((icon) => ({ icon, label: icon }))];
  const hidden = (height: number) => {
    const ui = inRoom(800, height);
    Object.assign(ui.scenery.toolbar, { groups });
    return frameOf(ui).hiddenTools;
  };
  assert.deepEqual([hidden(300), hidden(250)], [[], ["restart", "redo"]]);
});
