/** Measuring the room that the host gives the board. */

export type Room = {
  /** The board fills the window or a box of a given height, or else flows with the notebook. */
  kind: "window" | "box" | "flow";
  width: number;
  height: number;
  /** A flowing board may grow to this height, pushing the cell's code out of sight. */
  mostHeight: number;
};

const NOTEBOOK_PANE = ".jp-WindowedPanel-outer, .jp-LinkedOutputView";
const PAGE_CONTENT = ".jp-OutputArea-output, .jp-InputArea-editor, .jp-MarkdownOutput";
const CELL_CODE_PX = 112;
const CELL_PADDING_PX = 28;
/** Rather than go under the first, a board hides its code; under the second, it is scrolled. */
const [LOW_PX, LEAST_HEIGHT_PX] = [340, 250];
/** What the browser's and the host's own bars take of a screen. */
const AROUND_A_FRAME_PX = 280;

/** The page is one of the package's own, with no theme and nothing else in it. */
export function isServed(): boolean {
  return document.body.hasAttribute("data-giza-app");
}

/** The site's page is still loading its Python, which may take a minute on a slow line. */
export function isStarting(): boolean {
  return document.body.hasAttribute("data-starting");
}

/** Only the site's game has an address that someone else could open. */
export function shareableAddress(): string | undefined {
  return document.body.dataset.gizaApp === "play" ? location.origin + location.pathname : undefined;
}

/** There is no cell to run again, as in Voila. */
export function isStandalonePage(): boolean {
  return isServed() || document.body.hasAttribute("data-voila");
}

/** As in phone.css. */
export function isPhone(): boolean {
  return Math.min(innerWidth, innerHeight) <= 500;
}

/** `host` is the element that a Layout styles. */
export function measureRoom(host: HTMLElement, root: HTMLElement, isFullScreen: boolean): Room {
  const given = isFullScreen ? 0 : givenHeight(host, root);
  const kind = isFullScreen || isServed() || isWholePage(host) ? "window" : given ? "box" : "flow";
  root.dataset.room = kind;
  const width = root.offsetWidth;
  if (kind !== "flow") {
    const height = given || root.offsetHeight;
    return { kind, width, height, mostHeight: height };
  }
  const [visible, limit] = [visibleHeight(host), greatestHeight(host)];
  const within = (height: number): number => Math.min(limit, Math.max(LEAST_HEIGHT_PX, height));
  const mostHeight = within(visible - 12);
  const height = Math.min(mostHeight, Math.max(LOW_PX, visible - codeHeight(host)));
  return { kind, width, height, mostHeight };
}

/** Call `refit` whenever the room may have changed. */
export function watchRoom(host: HTMLElement, refit: () => void, signal: AbortSignal): void {
  // On the next frame: drawing changes the size, and observers may not do that at once.
  const resized = new ResizeObserver(() => {
    const pane = host.closest(NOTEBOOK_PANE);
    if (pane && !panes.has(pane)) resized.observe(pane);
    panes.add(pane);
    requestAnimationFrame(refit);
  });
  const panes = new Set<Element | null>();
  for (const element of [host, document.body]) resized.observe(element);
  const restyled = new MutationObserver(refit);
  restyled.observe(host, { attributeFilter: ["style"] });
  window.addEventListener("resize", refit, { signal });
  signal.addEventListener("abort", () => {
    resized.disconnect();
    restyled.disconnect();
  });
}

/** Whether the page has nothing else, and no Layout limits the board or a box around it. */
function isWholePage(host: HTMLElement): boolean {
  const [only, ...others] = isStandalonePage() ? document.querySelectorAll(PAGE_CONTENT) : [];
  for (let box: HTMLElement | null = host; box && !others.length; box = box.parentElement) {
    if (box === only) return true;
    const { width, height, minHeight, maxWidth, maxHeight } = box.style;
    const hasSiblings = box.parentElement?.childElementCount !== 1;
    if (hasSiblings || width || height || minHeight || maxWidth || maxHeight) break;
  }
  return false;
}

/** Measured with the board out of the way, since "100%" of a plain output is next to nothing. */
function givenHeight(host: HTMLElement, root: HTMLElement): number {
  if (!host.style.height && !host.style.minHeight) return 0;
  root.style.position = "absolute";
  const height = innerHeightOf(host);
  root.style.position = "";
  return host.style.height.endsWith("%") && height < LOW_PX / 2 ? 0 : height;
}

function innerHeightOf(host: HTMLElement): number {
  const { paddingTop, paddingBottom } = getComputedStyle(host);
  return host.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom) || 0;
}

function greatestHeight(host: HTMLElement): number {
  const { maxHeight } = getComputedStyle(host);
  return maxHeight.endsWith("px") ? Number.parseFloat(maxHeight) : Number.POSITIVE_INFINITY;
}

/** Colab and VS Code put outputs in a frame that grows with them. This is how much of it shows. */
export function frameHeightInView(): number | undefined {
  const isInAFrame = window.self !== window.top && !isStandalonePage();
  return isInAFrame ? screen.availHeight - AROUND_A_FRAME_PX : undefined;
}

function visibleHeight(host: HTMLElement): number {
  const given = host.closest(NOTEBOOK_PANE)?.clientHeight || frameHeightInView();
  if (given) return given;
  // Unlike innerHeight, this stays the same when a phone hides its address bar.
  return Math.min(document.documentElement.clientHeight, window.innerHeight);
}

/** The board leaves room for a few lines of its cell, so that it opens whole. */
function codeHeight(host: HTMLElement): number {
  const code = host.closest(".jp-Cell")?.querySelector<HTMLElement>(".jp-Cell-inputWrapper");
  return Math.min(CELL_CODE_PX, CELL_PADDING_PX + (code?.offsetHeight ?? CELL_CODE_PX));
}
