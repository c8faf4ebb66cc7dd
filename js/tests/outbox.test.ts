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

const letter = (id: number) => ({ child: "Ada", request: { id } });
const idsLeft = () => new Outbox().leftOver().map(([, { request }]) => request?.id);

beforeEach(() => {
  const window = { localStorage: new FakeStorage() };
  Object.assign(globalThis, { window, location: { pathname: "/secret/" } });
});

test("what Python has not received is there after a reload, in order", () => {
  const outbox = new Outbox();
  for (let serial = 1; serial <= 12; serial++) outbox.keep(serial, letter(serial));
  outbox.forgetUpTo(8);
  assert.deepEqual(idsLeft(), [9, 10, 11, 12]);
});

test("a letter that is sent again is not stored twice, and goes once it is received", () => {
  new Outbox().keep(7, letter(7));
  const reloaded = new Outbox();
  for (const [key, each] of reloaded.leftOver()) reloaded.keep(1, each, key);
  assert.deepEqual(idsLeft(), [7]);
  reloaded.forgetUpTo(1);
  assert.deepEqual(idsLeft(), []);
});

test("two tabs keep each other's letters", () => {
  const [one, other] = [new Outbox(), new Outbox()];
  one.keep(1, letter(1));
  other.keep(1, letter(2));
  one.forgetUpTo(1);
  assert.deepEqual(idsLeft(), [2]);
});

test("another class gets none of these letters, and other data is left alone", () => {
  window.localStorage.setItem("theme", "dark");
  new Outbox().keep(1, letter(1));
  location.pathname = "/another/";
  assert.deepEqual(idsLeft(), []);
  assert.equal(window.localStorage.theme, "dark");
});

test("a browser that allows no storage still plays", () => {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new Error("denied");
    },
  });
  const outbox = new Outbox();
  outbox.keep(1, letter(1));
  outbox.forgetUpTo(1);
  assert.deepEqual(outbox.leftOver(), []);
});
