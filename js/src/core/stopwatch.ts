/** Measures playing time, which passes only while the board is in view and in use. */

/** After this long without a click, a key or a move of the pointer, the player has left. */
const IDLE_MS = 60_000;

export class Stopwatch {
  private ms = 0;
  private countedTo = 0;
  private inUseUntil = 0;
  private isOnScreen = true;
  private isTabShown = !document.hidden;

  constructor(
    root: HTMLElement,
    private readonly isPaused: () => boolean,
    signal: AbortSignal,
  ) {
    const options = { signal, capture: true };
    for (const type of ["pointerdown", "click", "keydown", "focusin"]) {
      const follow = (event: Event): void =>
        event.composedPath().includes(root) ? this.start() : this.useUntil(0);
      document.addEventListener(type, follow, options);
    }
    root.addEventListener("pointermove", () => this.inUseUntil && this.start(), options);
    const followTab = (): void => {
      this.count();
      this.isTabShown = !document.hidden;
    };
    document.addEventListener("visibilitychange", followTab, options);
    const observer = new IntersectionObserver((changes) => {
      this.count();
      this.isOnScreen = Boolean(changes.at(-1)?.isIntersecting);
    });
    observer.observe(root);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  start(): void {
    this.useUntil(performance.now() + IDLE_MS);
  }

  /** Returns the time since the last `take`. */
  count(): number {
    const now = performance.now();
    if (this.isOnScreen && this.isTabShown && !this.isPaused())
      this.ms += Math.max(0, Math.min(now, this.inUseUntil) - this.countedTo);
    this.countedTo = now;
    return Math.round(this.ms);
  }

  take(): number {
    const ms = this.count();
    this.ms = 0;
    return ms;
  }

  private useUntil(time: number): void {
    this.count();
    this.inUseUntil = time;
  }
}
