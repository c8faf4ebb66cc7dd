/** Clicking, dragging, pinching and scrolling on a drawing that can be zoomed. */

import { magnificationOf, type Point } from "./viewport";

type Gestures = {
  click(at: Point): void;
  hover(at: Point): void;
  pan(by: Point): void;
  zoom(factor: number, at: Point): void;
  /** Whether a plain turn of the wheel is for the drawing, rather than for the page. */
  takesWheel(isInwards: boolean): boolean;
};

const DRAG_PX = 5;

export function watchGestures(element: HTMLElement, on: Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let moved = 0;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type], at: Point) => unknown,
  ): void =>
    element.addEventListener(
      type,
      (event) => {
        const [{ clientX, clientY }, box] = [event as MouseEvent, element.getBoundingClientRect()];
        const times = magnificationOf(element);
        listener(event, [(clientX - box.left) / times, (clientY - box.top) / times]);
      },
      { signal, passive: false },
    );
  const apart = (one: Point, other: Point): number =>
    Math.hypot(one[0] - other[0], one[1] - other[1]);

  listen("pointerdown", ({ pointerId, button }, at) => {
    if (button) return;
    if (!pointers.size) moved = 0;
    pointers.set(pointerId, at);
    element.setPointerCapture(pointerId);
  });
  listen("pointermove", ({ pointerId }, at) => {
    const before = pointers.get(pointerId);
    if (!before) return on.hover(at);
    pointers.set(pointerId, at);
    moved += apart(before, at);
    const other = [...pointers.values()].find((each) => each !== at);
    if (other) on.zoom(apart(at, other) / Math.max(1, apart(before, other)), other);
    else on.pan([at[0] - before[0], at[1] - before[1]]);
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    listen(type, ({ pointerId }) => pointers.delete(pointerId));
  listen("click", ({ detail }, at) => moved < DRAG_PX && detail < 2 && on.click(at));
  listen("dblclick", (_, at) => on.zoom(4, at));
  // A pinch on a touchpad arrives as the wheel with Ctrl.
  listen("wheel", (event, at) => {
    if (!event.ctrlKey && !event.metaKey && !on.takesWheel(event.deltaY < 0)) return;
    event.preventDefault();
    on.zoom(2 ** Math.min(Math.max(-event.deltaY / 60, -0.7), 0.7), at);
  });
}
