/** Following the host's theme, which `prefers-color-scheme` does not. */

import { isServed } from "./room";

const DARK = [
  '[data-jp-theme-light="false"]',
  ".dark",
  '[data-theme="dark"]',
  '[theme="dark"]',
  ".vscode-dark",
].join();

export function followTheme(root: HTMLElement, signal: AbortSignal): void {
  const marked = [document.documentElement, document.body];
  const system = matchMedia("(prefers-color-scheme: dark)");
  const update = (): void => {
    const isDark = isServed() ? system.matches : marked.some((element) => element.matches(DARK));
    root.dataset.theme = isDark ? "dark" : "light";
  };
  const observer = new MutationObserver(update);
  for (const element of marked) observer.observe(element, { attributes: true });
  system.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}
