/** Two ten frames, whose rings the child moves to make the ten: by a tap, a drag or a key. */

import { html, nothing, type TemplateResult } from "lit-html";
import { find, type Ui } from "../core/ui";
import { t } from "../core/words";
import type { Counters } from "../protocol";
import { speak } from "./speech";

const DRAG_PX = 6;

export class TenFrames {
  /** The rings that have been moved into the first frame, in order. */
  private moved: number[] = [];
  private wasDragged = false;

  constructor(
    private readonly ui: Ui,
    private readonly counters: Counters,
  ) {}

  get isTen(): boolean {
    return this.counters.known + this.moved.length === 10;
  }

  draw(): TemplateResult {
    const { known, rings } = this.counters;
    const cells = (filled: number): TemplateResult[] =>
      Array.from({ length: 10 }, (_, at) => html`<i>${at < filled ? html`<b></b>` : nothing}</i>`);
    const all = Array.from({ length: rings }, (_, ring) => ring);
    const left = all.filter((ring) => !this.moved.includes(ring));
    const ring = (which: number): TemplateResult => {
      const isMoved = this.moved.includes(which);
      const at = isMoved ? known + this.moved.indexOf(which) : left.indexOf(which);
      return html`<button type="button" class="giza-ring" aria-pressed=${isMoved}
        aria-label=${t(this.ui.scenery, "Ring")}
        style="--giza-x:${(at % 5) + (isMoved ? 0 : 5.5)};--giza-y:${Math.floor(at / 5)}"
        @click=${() => this.wasDragged || this.move(which, !isMoved)}
        @pointerdown=${(event: PointerEvent) => this.drag(which, event)}></button>`;
    };
    return html`<div class="giza-frames">
      <div ?data-full=${this.isTen}>${cells(known)}</div><div>${cells(0)}</div>${all.map(ring)}</div>`;
  }

  private move(ring: number, isIn: boolean): void {
    if (isIn && (this.isTen || this.moved.includes(ring))) return;
    this.moved = isIn ? [...this.moved, ring] : this.moved.filter((other) => other !== ring);
    this.ui.draw();
    if (this.isTen) speak(this.ui, this.counters.once_ten);
  }

  private drag(ring: number, down: PointerEvent): void {
    const element = down.currentTarget as HTMLElement;
    element.setPointerCapture(down.pointerId);
    element.onpointermove = ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      this.wasDragged ||= Math.hypot(dx, dy) > DRAG_PX;
      if (this.wasDragged) element.style.translate = `${dx}px ${dy}px`;
    };
    element.onlostpointercapture = () => {
      const frames = find(this.ui, ".giza-frames")?.getBoundingClientRect();
      const { x, width } = element.getBoundingClientRect();
      element.onpointermove = null;
      element.style.translate = "";
      if (frames && this.wasDragged) this.move(ring, x + width / 2 < frames.x + frames.width / 2);
      setTimeout(() => {
        this.wasDragged = false; // after the click that ends a drag
      });
    };
  }
}
