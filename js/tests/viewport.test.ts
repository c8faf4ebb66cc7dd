import assert from "node:assert/strict";
import { test } from "node:test";
import { covers, type Point, Viewport } from "../src/analyse/viewport";

const SIZES: Point[] = [
  [2, 1],
  [2, 100_000],
  [40, 28],
  [3_000_000, 60],
];

function viewportOf(extent: Point): Viewport {
  const viewport = new Viewport(extent);
  viewport.resize(500, 300);
  return viewport;
}

test("the whole of any tree is in view at first, and again after zooming out", () => {
  for (const [width, depth] of SIZES) {
    const viewport = viewportOf([width, depth]);
    for (const factor of [1, 50, 0]) viewport.zoomBy(factor, [400, 200]);
    assert.deepEqual(viewport.area(), [0, width, 0, depth]);
    const [x, y] = viewport.toScreen([width, depth]);
    assert.ok(viewport.isWhole && x <= 500 && y <= 300);
  }
});

test("zooming right in gives every tree the same room for a node", () => {
  for (const extent of SIZES) {
    const viewport = viewportOf(extent);
    viewport.zoomBy(1e9, [250, 150]);
    assert.deepEqual([viewport.isClosest, viewport.scale], [true, [30, 48]]);
  }
});

test("the point under the pointer stays there", () => {
  const viewport = viewportOf([3_000_000, 60]);
  const point: Point = [1_000_001, 30];
  const pixel = viewport.toScreen(point);
  for (let turn = 0; turn < 40; turn++) viewport.zoomBy(1.6, pixel);
  const [x, y] = viewport.toScreen(point);
  assert.ok(Math.hypot(x - pixel[0], y - pixel[1]) < 0.1);
  assert.ok(viewport.shows(point) && covers(viewport.area(2), viewport.area()));
});

test("the tree cannot be dragged out of sight", () => {
  const viewport = viewportOf([4000, 28]);
  viewport.zoomBy(1e9, [250, 150]);
  viewport.panBy([1e9, 1e9]);
  assert.ok(viewport.shows([1, 0]));
  viewport.panBy([-1e9, -1e9]);
  assert.ok(viewport.shows([3999, 28]));
});
