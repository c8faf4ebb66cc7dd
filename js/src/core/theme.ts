/** Following the host's theme, which `prefers-color-scheme` does not. */

const DARK = [
  '[data-jp-theme-light="false"]',
  ".dark",
  '[data-theme="dark"]',
  '[theme="dark"]',
  ".vscode-dark",
].join();

export function followTheme(root: HTMLElement, signal: AbortSignal): void {
  const marked = [document.documentElement, document.body];
  const update = (): void => {
    root.dataset.theme = marked.some((element) => element.matches(DARK)) ? "dark" : "light";
  };
  const observer = new MutationObserver(update);
  for (const element of marked) observer.observe(element, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}
