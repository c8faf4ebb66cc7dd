/** Following the host's theme, which `prefers-color-scheme` does not. */

const DARK = [
  '[data-jp-theme-light="false"]',
  ".dark",
  '[data-theme="dark"]',
  '[theme="dark"]',
  ".vscode-dark",
].join();

/** On the host's element, for a page that has no theme of its own. */
const LIKE_THE_SYSTEM = ".giza-system-theme";

export function followTheme(host: HTMLElement, root: HTMLElement, signal: AbortSignal): void {
  const marked = [document.documentElement, document.body];
  const system = matchMedia("(prefers-color-scheme: dark)");
  const update = (): void => {
    const isDark = host.matches(LIKE_THE_SYSTEM)
      ? system.matches
      : marked.some((element) => element.matches(DARK));
    root.dataset.theme = isDark ? "dark" : "light";
  };
  const observer = new MutationObserver(update);
  for (const element of [...marked, host]) observer.observe(element, { attributes: true });
  system.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}
