import assert from "node:assert/strict";
import { test } from "node:test";
import { isSecondHalf } from "../src/table/double_clicks";
import { clickCard, pick } from "../src/table/picking";
import { fakeUi } from "./fake_ui";

function picking(cards: string, more = {}) {
  const { ui, removals } = fakeUi(more);
  for (const card of cards.split(" ")) pick(ui, card);
  return [ui.picked, removals()];
}

const click = (timeStamp: number) => ({ timeStamp }) as MouseEvent;

test("the first card is only picked, and the second sends the pair", () => {
  assert.deepEqual(picking("9H"), ["9H", []]);
  assert.deepEqual(picking("9H 4C"), [null, ["9H+4C"]]);
});

test("picking a card again drops it, unless the board had put the pick back", () => {
  assert.deepEqual(picking("9H 9H"), [null, []]);
  assert.deepEqual(picking("9H", { picked: "9H", isPickedByHelp: true }), ["9H", []]);
  assert.deepEqual(picking("9H 9H", { picked: "9H", isPickedByHelp: true }), [null, []]);
});

test("a king goes alone, except as a child's answer to another card", () => {
  const controller = { kingsAnswer: true };
  assert.deepEqual(picking("9H KS"), [null, ["KS"]]);
  assert.deepEqual(picking("KS", { controller }), [null, ["KS"]]);
  assert.deepEqual(picking("9H KS", { controller }), [null, ["9H+KS"]]);
});

test("a covered card is sent to be refused, unless a move on its way may have freed it", () => {
  assert.deepEqual(picking("4D"), [null, ["4D"]]);
  assert.deepEqual(picking("4D", { kernel: { waiting: true } }), ["4D", []]);
});

test("a disabled board and a saved page take no pick", () => {
  const { view } = fakeUi().ui;
  const disabled = { ...view, embedding: { is_disabled: true } };
  const saved = { ...view, table: { ...view.table, is_live: false } };
  for (const each of [disabled, saved])
    assert.deepEqual(picking("KS 9H", { view: each }), [null, []]);
});

test("a double click counts once, but two quick clicks apart count twice", () => {
  const { ui } = fakeUi();
  const on = (card?: string, time = 0, x = 0, isConnected = true) => {
    return { x, y: 0, time, card, button: { isConnected } as unknown as HTMLElement };
  };
  const stock = on();
  const gone = on(undefined, 0, 0, false);
  const dropped = [
    [on("KS"), on("9H", 100, 3)],
    [on("9H"), on("9H", 400)],
    [on("9H"), on("KS", 400)],
    [gone, on("9H", 400)],
    [gone, stock],
  ] as const;
  const kept = [
    [on("KS"), on("9H", 100, 60)],
    [on("KS"), on("9H", 400)],
    [stock, stock],
  ] as const;
  assert.ok(dropped.every(([first, second]) => isSecondHalf(ui, first, second)));
  assert.ok(!kept.some(([first, second]) => isSecondHalf(ui, first, second)));
});

test("a king that has had no answer is sent again only after half a second", () => {
  const { ui, removals } = fakeUi();
  clickCard(ui, "KS", click(0));
  Object.assign(ui.kernel, { waiting: true });
  clickCard(ui, "KS", click(400));
  assert.deepEqual(removals(), ["KS"]);
  clickCard(ui, "KS", click(1000));
  assert.deepEqual(removals(), ["KS", "KS"]);
});
