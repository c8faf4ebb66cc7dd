import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Outbox } from "../src/classroom/outbox";

/** As in a browser, the keys are the object's own properties. */
class FakeStorage {
  setItem(key: string, value: string) {
    this[key] = value;
  }
  removeItem(key: string) {
    delete this[key];
  }
}

const letter = (id: number) => ({
  tablet: "t",
  letter: { request: { id }, ticket: "", after_ms: 0 },
});
const idsLeft = (key = "oak") => new Outbox(key).leftOver().map(([, it]) => it.letter?.request.id);

beforeEach(() => {
  const window = { localStorage: new FakeStorage() };
  Object.assign(globalThis, { window });
});

test("what Python has not saved is there after a reload, in order", () => {
  const outbox = new Outbox("oak");
  for (let serial = 1; serial <= 12; serial++) outbox.keep(serial, letter(serial));
  outbox.forgetUpTo(8);
  assert.deepEqual(idsLeft(), [9, 10, 11, 12]);
});

test("a letter that is sent again is not stored twice, and goes once it is saved", () => {
  new Outbox("oak").keep(7, letter(7));
  const reloaded = new Outbox("oak");
  for (const [key, each] of reloaded.leftOver()) reloaded.keep(1, each, key);
  assert.deepEqual(idsLeft(), [7]);
  reloaded.forgetUpTo(1);
  assert.deepEqual(idsLeft(), []);
});

test("two tabs keep each other's letters", () => {
  const [one, other] = [new Outbox("oak"), new Outbox("oak")];
  one.keep(1, letter(1));
  other.keep(1, letter(2));
  one.forgetUpTo(1);
  assert.deepEqual(idsLeft(), [2]);
});

test("another class gets none of these letters, which wait for their own", () => {
  window.localStorage.setItem("theme", "dark");
  new Outbox("oak").keep(1, letter(1));
  assert.deepEqual([idsLeft("elm"), idsLeft()], [[], [1]]);
  assert.equal(window.localStorage.theme, "dark");
});

test("a browser that allows no storage still plays", () => {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new Error("denied");
    },
  });
  const outbox = new Outbox("oak");
  outbox.keep(1, letter(1));
  outbox.forgetUpTo(1);
  assert.deepEqual(outbox.leftOver(), []);
});
