/** The five symbols of a search's tree, and their legend. */

import { html, svg, type TemplateResult } from "lit-html";

export type Kind = "expanded" | "frontier" | "repeat" | "win";

export const STAR = "M0-8L2.2-2.6 8-2.3 3.5 1.4 5 7 0 3.9-5 7-3.5 1.4-8-2.3-2.2-2.6z";
const SHADES = 10;

/** The colour of a node that was expanded so far, from 0 to 1, through the search. */
export function shadeOf(time: number, isLost: boolean, isDark: boolean): string {
  const late = Math.round(time * SHADES) / SHADES || 0;
  const [first, last] = isDark ? [42, isLost ? 84 : 98] : [70, isLost ? 22 : 6];
  return `hsl(${isLost ? "4 62%" : "215 16%"} ${first + late * (last - first)}%)`;
}

export function legend(isDark: boolean, isMarked: boolean): TemplateResult {
  const shades = [0, 0.5, 1].map(
    (time) => svg`<circle cx=${10 * time - 5} r="4" fill=${shadeOf(time, false, isDark)} />`,
  );
  const samples = {
    "expanded, early to late": shades,
    frontier: svg`<circle r="4.5" fill="none" stroke="var(--giza-frontier)" stroke-width="2" />`,
    repeat: svg`<path d="M0-5.5L5.5 0 0 5.5-5.5 0z" fill="none" stroke="var(--giza-edge)" stroke-width="1.5" />`,
    [isMarked ? "lost" : "lost (finding…)"]:
      svg`<path d="M-8-8h16v16h-16z" fill="var(--giza-lost)" /><circle r="3.5" fill=${shadeOf(0.5, true, isDark)} />`,
    win: svg`<path d="M-9 0H9" stroke="var(--giza-win)" stroke-width="5" />
      <path d=${STAR} fill="var(--giza-gold)" stroke="var(--giza-star)" />`,
  };
  return html`<div class="giza-tree-legend giza-note" aria-hidden="true">${Object.entries(
    samples,
  ).map(
    ([name, sample]) => html`<span><svg viewBox="-9 -9 18 18">${sample}</svg>${name}</span>`,
  )}</div>`;
}
