import { find, type Ui } from "../core/ui";

/** Keep the current move of a list in sight, without scrolling the notebook. */
export function followMoveList(ui: Ui, selector: string): void {
  const list = find(ui, selector);
  if (!list) return;
  const top = list.querySelector<HTMLElement>("[aria-current]")?.offsetTop ?? 0;
  if (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 50) {
    list.scrollTop = top - list.clientHeight / 2;
  }
}
