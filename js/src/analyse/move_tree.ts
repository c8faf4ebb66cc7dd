/** The move list: the line being played, with its branches set in under their moves. */

import { html, nothing, type TemplateResult } from "lit-html";
import { panel } from "../core/controls";
import type { Key } from "../core/keys";
import { ask, type Ui } from "../core/ui";
import type { MoveTreeView } from "../protocol";

type TreeMove = MoveTreeView["line"][number];

export function moveTreeKeys(ui: Ui): Key {
  const back = (): void => ask(ui, { type: "undo" });
  const on = (): void => ask(ui, { type: "redo" });
  const presses = {
    ArrowLeft: back,
    ArrowUp: back,
    ArrowRight: on,
    ArrowDown: on,
    Home: () => ask(ui, { type: "restart" }),
    End: () => ask(ui, { type: "visit", node: ui.view.move_tree?.line.at(-1)?.[0] ?? 0 }),
  };
  return { within: ".giza-tree", presses };
}

export function moveTree(ui: Ui, tree: MoveTreeView): TemplateResult {
  const { numbers, current, line, branches, solver_lines } = tree;
  const button = ([node, label, mark]: TreeMove, lead: string, inLine: boolean): TemplateResult =>
    html`<button type="button" class="giza-move" ?data-long=${label.length > 14} aria-current=${node === current ? "step" : nothing}
      tabindex=${inLine && node !== current ? -1 : 0} @click=${() => ask(ui, { type: "visit", node })}
      ><small>${lead}</small> ${label} <b data-mark=${mark}>${mark}</b></button>`;
  /** The moves that could follow `node` in place of the line's own. */
  const instead = (node: number | undefined, lead: string): unknown => {
    const others = branches[String(node)] ?? [];
    const solved = node !== undefined && solver_lines.includes(node);
    if (!others.length && !solved) return nothing;
    return html`<div class="giza-branches">${others.map((move) => button(move, lead, false))}
      ${solved ? html`<button type="button" class="giza-move" @click=${() => ask(ui, { type: "reopen_line", node })}><small>${lead}</small> the solver's line</button>` : nothing}</div>`;
  };
  const entry = (move: TreeMove, at: number): TemplateResult =>
    html`${button(move, numbers[at] ?? "", true)}${instead(line[at - 1]?.[0], "or")}`;
  return panel(
    "Moves",
    html`<div class="giza-moves giza-tree" role="group" aria-label="Moves of the game"
      >${line.map(entry)}${instead(line.at(-1)?.[0], "then")}</div>`,
  );
}
