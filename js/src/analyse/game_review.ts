/** The review's finding, and its chart: for each move, its odds or the share of safe choices. */

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { offers, panel } from "../core/controls";
import type { Key } from "../core/keys";
import { ask, type Ui } from "../core/ui";
import type { ReviewView } from "../protocol";

const [WIDTH, HEIGHT, MARKS] = [258, 74, 26];
/** Two "?" side by side would read as the mark of the move that lost. */
const CHARTED: Record<string, string> = { "?": "▾" };

export function gameReview(ui: Ui, review: ReviewView): TemplateResult {
  const worthCharting = review.bars.some(([, best]) => best > 0);
  const content = html`<p>${review.text}</p>${worthCharting ? chart(ui, review) : nothing}`;
  return panel("Game review", content, offers(ui, review.offers));
}

export function chartKeys(ui: Ui): Key {
  const goBy = (moves: number) => (): void => {
    const review = ui.view.game_review;
    if (review) go(ui, (review.at ?? review.first) + moves);
  };
  const presses = {
    ArrowLeft: goBy(-1),
    ArrowRight: goBy(1),
    Home: () => go(ui, 0),
    End: () => go(ui, ui.view.game_review?.length ?? 0),
  };
  return { within: ".giza-chart", presses };
}

function go(ui: Ui, index: number): void {
  ask(ui, { type: "chart", index });
}

function chart(ui: Ui, { bars, first, length, measure, at = null }: ReviewView): TemplateResult {
  const pitch = WIDTH / bars.length;
  const click = (event: MouseEvent): void => {
    const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    go(ui, first + Math.floor(((event.clientX - left) / width) * bars.length));
  };
  const caption = (index: number): string => {
    const bar = bars[index - first];
    return bar ? `Move ${index + 1}: ${bar[3]}` : "The end";
  };
  const bar = ([share, best, mark]: ReviewView["bars"][number], place: number): unknown => {
    const [x, height] = [place * pitch, Math.max(1, (HEIGHT - MARKS) * share)];
    // The losing move's mark is wider than its bar, so it has a row of its own.
    return svg`<g data-mark=${mark} ?data-here=${first + place === at}>
      <title>${caption(first + place)}</title>
      <rect class="giza-track" x=${x} y=${MARKS} width=${pitch} height=${HEIGHT - MARKS} />
      <rect opacity=".3" x=${x + 0.1 * pitch} y=${HEIGHT - (HEIGHT - MARKS) * best} width=${0.8 * pitch} height=${(HEIGHT - MARKS) * best} />
      <rect x=${x + 0.1 * pitch} y=${HEIGHT - height} width=${0.8 * pitch} height=${height} />
      <text x=${Math.max(3.5 * mark.length, Math.min(WIDTH - 3.5 * mark.length, x + pitch / 2))} y=${mark.length > 1 ? 11 : 23}>${CHARTED[mark] ?? mark}</text></g>`;
  };
  return html`<div class="giza-chart" role="slider" tabindex="0" aria-label=${measure}
      aria-valuemin="0" aria-valuemax=${length} aria-valuenow=${at ?? first}
      aria-valuetext=${caption(at ?? first)} @click=${click}>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">${bars.map(bar)}</svg></div>
    <p class="giza-note">${at === null || at === length ? `${measure}. Click to go there.` : caption(at)}</p>`;
}
