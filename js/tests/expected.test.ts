import assert from "node:assert/strict";
import { test } from "node:test";
import type { Request } from "../src/protocol";
import { expectedView } from "../src/table/expected";
import { fakeUi } from "./fake_ui";

const { view } = fakeUi().ui;
const remove = (...cards: string[]): Request => ({ type: "remove", cards });
const states = (...requests: Request[]) => expectedView(view, requests).table.states;

test("the cards of a listed move leave, in either order, and uncover nothing", () => {
  assert.equal(states(remove("9H", "4C")), "cggf");
  assert.equal(states(remove("4C", "9H"), remove("KS")), "cggg");
});

test("a move that Python has not listed waits for its answer", () => {
  assert.equal(expectedView(view, [remove("9H", "4D"), remove("9H")]), view);
  assert.equal(states(remove("9H", "4D"), remove("KS")), "cffg");
});

test("nothing is guessed behind a request of another kind", () => {
  assert.equal(states(remove("KS"), { type: "undo" }, remove("9H", "4C")), "cffg");
});
