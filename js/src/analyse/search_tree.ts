/** A search's tree. Shapes tell the kinds of node apart, so that no meaning rests on colour. */

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { SearchTreeView } from "../protocol";

type TreeNode = SearchTreeView["nodes"][number];
type State = TreeNode[4];

const [GUTTER, MARGIN, PITCH, ROW] = [92, 42, 19, 24];
const DISC = "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0";
const SHAPES: Record<State, string> = {
  expanded: DISC,
  exhausted: "M-3.5-3.5h7v7h-7z",
  frontier: DISC,
  untried: "M-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  repeat: "M0-5.5L5.5 0 0 5.5-5.5 0z",
  "dead end": "M-4-4L4 4M-4 4L4-4",
  won: "M0-8L2.2-2.6 8-2.3 3.5 1.4 5 7 0 3.9-5 7-3.5 1.4-8-2.3-2.2-2.6z",
};
const FOLD = "M0 6l4.5 6h-9z";
const LOST = "M-9-10h18v20h-18z";

export function searchTree(tree: SearchTreeView, lookAt: (node: number) => void): TemplateResult {
  const { nodes, path, top, widths, columns } = tree;
  const spot = (at: number): [number, number] => {
    const [, column = 0, row = 0] = nodes[at] ?? [];
    return [GUTTER + (column + 0.5) * PITCH, (row + 0.5) * ROW];
  };
  const edge = (at: number): string => {
    const [parent, [x, y]] = [nodes[at]?.[3] ?? -1, spot(at)];
    return parent >= 0 ? `M${spot(parent)}L${x} ${y}` : top ? `M${x} 0V${y}` : "";
  };
  const node = ([number, , , , state, label, isFolded, isLost]: TreeNode, at: number): unknown =>
    svg`<g transform="translate(${spot(at)})" data-node=${number < 0 ? nothing : number}
      data-kind=${state} ?data-lost=${isLost} @click=${() => number < 0 || lookAt(number)}>
      <title>${label ? `${label}: ` : ""}${state}${isLost ? ", lost" : ""}</title>
      <path class="giza-ground" d=${LOST} /><path d=${SHAPES[state]} />
      ${isFolded ? svg`<path class="giza-fold-mark" d=${FOLD} />` : nothing}</g>`;
  const move = (at: number, row: number): unknown =>
    svg`<text x="16" y=${spot(at)[1] + 4} class="giza-depth">${top + row || ""}</text>
      <text x="21" y=${spot(at)[1] + 4}>${short(nodes[at]?.[5] ?? "")}</text>`;
  const right = GUTTER + columns * PITCH + MARGIN;
  const width = (count: number, row: number): unknown =>
    svg`<text x=${right - 3} y=${(row + 0.5) * ROW + 4} class="giza-depth">${count ? count.toLocaleString("en") : ""}</text>`;
  const [x, y] = spot(path.at(-1) ?? 0);
  return html`<svg class="giza-tree" viewBox="0 0 ${right} ${(widths.length + 0.2) * ROW}"
      role="img" aria-label="The tree, at depth ${top + path.length - 1}">
      <path class="giza-edges" d=${nodes.map((_, at) => edge(at)).join("")} />
      <path class="giza-path" d=${path.map(edge).join("")} />
      ${path.map(move)}${widths.map(width)}${nodes.map(node)}
      <circle class="giza-here" cx=${x} cy=${y} r="9" /></svg>
    ${LEGEND}`;
}

function short(label: string): string {
  return label.length > 11 ? `${label.slice(0, 10)}…` : label;
}

function sample(name: string, drawing: unknown): TemplateResult {
  return html`<span><svg viewBox="-9 -9 18 18">${drawing}</svg>${name}</span>`;
}

const LEGEND = html`<div class="giza-tree-legend giza-note" aria-hidden="true">
  ${sample("path", svg`<path class="giza-path" d="M-8 0H8" />`)}
  ${Object.entries(SHAPES).map(([state, shape]) => sample(state, svg`<g data-kind=${state}><path d=${shape} /></g>`))}
  ${sample("more below", svg`<path class="giza-fold-mark" d=${FOLD} transform="translate(0 -9)" />`)}
  ${sample("already lost", svg`<g data-lost><path class="giza-ground" d=${LOST} /></g>`)}
  <span>right: row totals</span></div>`;
