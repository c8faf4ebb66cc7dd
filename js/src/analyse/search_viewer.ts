/** A recorded search: its controls, its counts, and its tree. */

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { offers, panel, warning } from "../core/controls";
import type { Ui } from "../core/ui";
import type { SearchView } from "../protocol";
import { pairGrids } from "./pair_grids";
import { Player, type Stepper } from "./player";
import { searchTree } from "./search_tree";

export function searchViewer(ui: Ui, signal: AbortSignal): Stepper<SearchView> {
  const player = new Player(
    ui,
    {
      place: () => ui.view.search_viewer,
      to: (step) => ({ type: "step_to", step }),
      by: (steps) => ({ type: "step_by", steps }),
      stepMs: 900,
      speeds: [0.5, 1, 4, 16, 100, 1000, 10_000],
    },
    signal,
  );
  const look = (way: "up" | "down" | "left" | "right") => (): void =>
    player.steer({ type: "look", way });
  const presses = {
    ArrowUp: look("up"),
    ArrowDown: look("down"),
    "Shift+ArrowLeft": look("left"),
    "Shift+ArrowRight": look("right"),
    b: () => player.steer({ type: "next_backtrack" }),
  };
  const applies = (): boolean => Boolean(ui.view.search_viewer);
  return {
    panel: (_, search) => searchPanel(ui, player, search),
    keys: [
      ...player.keys(),
      {
        listed: () =>
          applies() ? ["↑, ↓, Shift + ←, →", "In a search: move about the tree"] : undefined,
        within: ".giza-line",
        applies,
        presses,
      },
      { listed: () => (applies() ? ["B", "Next backtrack"] : undefined), within: ".giza-line" },
    ],
    afterRedraw: () => player.afterRedraw(),
  };
}

function searchPanel(ui: Ui, player: Player, search: SearchView): TemplateResult {
  const { step, last, counts, grids, outcome, lost } = search;
  const content = html`<div class="giza-line giza-search">
    ${player.controls(`${step.toLocaleString("en")} of ${last.toLocaleString("en")}`, timeline(search))}
    ${offers(ui, search.actions)}${search.is_cut_short ? warning(outcome) : nothing}
    <div class="giza-counts">${counts.map(([count, name]) => html`<span><b>${count}</b> ${name}</span>`)}</div>
    ${grids.length ? pairGrids(ui.scenery, grids) : nothing}
    ${searchTree(search.tree, (node) => player.steer({ type: "look_at", node }))}
    <div class="giza-coming"><p>${search.is_cut_short ? "" : outcome} ${lost}</p>${offers(ui, search.about_loss)}</div></div>`;
  return panel(
    search.title,
    content,
    player.button("Close the search", "close", { type: "close_line" }),
  );
}

/** The depth of the whole search, behind the slider. */
function timeline({ timeline }: SearchView): TemplateResult {
  const deepest = Math.max(1, ...timeline.map(([depth]) => depth));
  const bars = (lost: boolean): string =>
    timeline
      .map(([depth, isLost], at) => (isLost === lost ? `M${at} 0h1v${depth}h-1z` : ""))
      .join("");
  return html`<svg class="giza-timeline" viewBox="0 0 ${timeline.length} ${deepest}"
    preserveAspectRatio="none" aria-hidden="true">${svg`<path d=${bars(false)} /><path d=${bars(true)} data-lost />`}</svg>`;
}
