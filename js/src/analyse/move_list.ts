import { find, type Ui } from "../core/ui";

/** Keep the current move of a list in sight, without scrolling the notebook. */
export function followMoveList(ui: Ui, selector: string): void {
  const list = find(ui, selector);
  if (!list) return;
  const { offsetTop: top = 0, offsetHeight: height = 0 } =
    list.querySelector<HTMLElement>("[aria-current]") ?? {};
  if (top < list.scrollTop || top + height > list.scrollTop + list.clientHeight - 25) {
    list.scrollTop = top - Math.max(0, list.clientHeight - height) / 2;
  }
}
