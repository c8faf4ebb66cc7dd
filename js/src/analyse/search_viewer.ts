/** Recorded searches: their controls, their counts and costs, and their trees. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type Icon, offers, panel, tool, warning } from "../core/controls";
import type { Key } from "../core/keys";
import type { Ui } from "../core/ui";
import type { CostsView, Remark, SearchPlace, SearchTreeView, SearchView } from "../protocol";
import { pairGrids } from "./pair_grids";
import { Player, type Stepper } from "./player";
import { SearchTree } from "./search_tree";
import { legend } from "./tree_symbols";
import type { Point } from "./viewport";

const ZOOM = 3;

export function searchViewer(ui: Ui, signal: AbortSignal): Stepper<SearchView> {
  const player = new Player(
    ui,
    {
      place: () => ui.view.search_viewer,
      to: (step) => ({ type: "step_to", step }),
      by: (steps) => ({ type: "step_by", steps }),
      stepMs: 900,
      speeds: [0.5, 1, 4, 16, 100, 1000, 10_000, 100_000],
    },
    signal,
  );
  const trees = treesOn(ui, player, signal);
  const zoom = (factor: number) => (): void =>
    trees()[ui.view.search_viewer?.followed ?? 0]?.zoomBy(factor);
  const look = (way: "up" | "down" | "left" | "right") => (): void =>
    player.steer({ type: "look", way });
  const isLive = ui.view.table.is_live;
  const key = (keys: string, does: string, presses: Key["presses"], needsPython = false): Key => {
    const applies = (): boolean => Boolean(ui.view.search_viewer) && (isLive || !needsPython);
    const within = isLive ? ".giza-line" : undefined;
    return { listed: () => (applies() ? [keys, does] : undefined), within, applies, presses };
  };
  const moves = {
    ArrowUp: look("up"),
    ArrowDown: look("down"),
    "Shift+ArrowLeft": look("left"),
    "Shift+ArrowRight": look("right"),
  };
  const zooms = { "+": zoom(ZOOM), "=": zoom(ZOOM), "-": zoom(1 / ZOOM), "0": zoom(0) };
  return {
    panel: (_, search) => searchPanel(ui, player, search, trees()),
    keys: [
      ...player.keys(),
      key("↑, ↓, Shift + ←, →", "In a search: move about the tree", moves, true),
      key("+, −, 0", "Zoom in, zoom out, whole tree", zooms),
      key("B", "Next backtrack", { b: () => player.steer({ type: "next_backtrack" }) }),
    ],
    afterRedraw() {
      player.afterRedraw();
      for (const tree of trees()) tree.update();
    },
  };
}

/** Each tree keeps its zoom until the board is given other searches. */
function treesOn(ui: Ui, player: Player, signal: AbortSignal): () => SearchTree[] {
  let [shown, trees, leaving] = ["", [] as SearchTree[], new AbortController()];
  signal.addEventListener("abort", () => leaving.abort());
  return () => {
    const views = ui.view.search_trees ?? [];
    const serials = views.map(({ overview }) => overview.serial).join();
    if (serials === shown) return trees;
    leaving.abort();
    [shown, leaving] = [serials, new AbortController()];
    const most = (side: 1 | 3): number => Math.max(...views.map((it) => it.overview.area[side]));
    const shared: Point = [most(1), Math.max(most(3), 1)];
    trees = views.map((view, at) => new SearchTree(ui, player, at, view, shared, leaving.signal));
    return trees;
  };
}

function searchPanel(
  ui: Ui,
  player: Player,
  search: SearchView,
  trees: SearchTree[],
): TemplateResult {
  const { step, last, grids, costs, places, followed } = search;
  const name = ({ name }: SearchTreeView, at: number): TemplateResult =>
    html`<button type="button" class="giza-button" title=${name} aria-pressed=${at === followed}
      @click=${() => player.steer({ type: "follow", search: at })}>${name}</button>`;
  const column = ({ counts, outcome, is_cut_short }: SearchPlace, at: number): TemplateResult => {
    const view = ui.view.search_trees?.[at];
    return html`<div>${view && places[1] ? name(view, at) : nothing}</div>
      <div class="giza-search-tree" ?data-followed=${at === followed}>${trees[at]?.canvas}</div>
      <div class="giza-counts">${figures(counts)}</div>
      <div class="giza-outcome">${is_cut_short ? warning(outcome) : outcome}</div>`;
  };
  const content = html`<div class="giza-line giza-search">
    <div class="giza-search-controls">
      ${player.controls(`${step.toLocaleString("en")} of ${last.toLocaleString("en")}`)}
      ${offers(ui, search.actions)}</div>
    ${grids.length ? pairGrids(ui.scenery, grids) : nothing}
    <div class="giza-searches" data-count=${places.length}>${places.map(column)}</div>
    <div class="giza-tree-foot">${legend(
      ui.root.dataset.theme === "dark",
      trees.every(({ isMarked }) => isMarked),
    )}${zoomTools(trees[followed])}</div>
    ${costs ? costsRow(costs) : nothing}
    ${search.remarks.map((it) => remark(ui, it))}</div>`;
  return panel(search.title, content, player.corner("Close the search", { type: "close_line" }));
}

/** An empty one keeps its room, so that the tree stays the same size from step to step. */
function remark(ui: Ui, said: Remark): TemplateResult {
  return html`<div class="giza-coming"><p>${said.text}</p>${offers(ui, said.offers)}</div>`;
}

function figures(counts: [figure: string, name: string][]): TemplateResult[] {
  return counts.map(([figure, name]) => html`<span><b>${figure}</b> ${name}</span>`);
}

function costsRow({ figures: costs, is_too_high }: CostsView): TemplateResult {
  return html`<div class="giza-counts giza-costs" role="group" aria-label="Costs of the node on the table"
    ?data-too-high=${is_too_high}>${figures(costs)}</div>`;
}

function zoomTools(tree: SearchTree | undefined): TemplateResult {
  const { isWhole = true, isClosest = true } = tree?.viewport ?? {};
  const button = (label: string, icon: Icon, factor: number, enabled: boolean): TemplateResult =>
    tool(label, icon, () => tree?.zoomBy(factor), { enabled, iconOnly: true });
  return html`<div class="giza-row">${button("Zoom out", "minus", 1 / ZOOM, !isWhole)}
    ${button("Zoom in", "plus", ZOOM, !isClosest)}${button("Whole tree", "pyramid", 0, !isWhole)}</div>`;
}
