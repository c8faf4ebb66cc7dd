/** A double click counts once: its second half may land on whatever the first has uncovered. */

const SAME_SPOT_PX = 8;

type Click = { x: number; y: number; button: Element | null };

/** Buttons that stay, such as the stock, take both clicks. A card never does. */
export function isSecondHalf(last: Click | undefined, click: Click, count: number): boolean {
  if (!last || count < 2 || Math.hypot(click.x - last.x, click.y - last.y) >= SAME_SPOT_PX)
    return false;
  return last.button?.isConnected === false || Boolean(click.button?.hasAttribute("data-card"));
}

export function dropSecondHalves(root: HTMLElement, signal: AbortSignal): void {
  let last: Click | undefined;
  const check = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    const click = { x: event.clientX, y: event.clientY, button };
    if (button && isSecondHalf(last, click, event.detail)) event.stopPropagation();
    last = click;
  };
  root.addEventListener("click", check, { signal, capture: true });
}
