/** One view of the widget: what Python published, and the little that only the browser knows. */

import type { Request, Scenery, View } from "../protocol";
import type { Controller } from "./controller";
import type { Kernel } from "./kernel";
import type { Room } from "./room";

export type Ui = {
  /** The host's element, which holds the root. */
  readonly host: HTMLElement;
  readonly root: HTMLElement;
  readonly kernel: Kernel;
  /** That of the mode. A bare table has one that adds nothing but its keys. */
  readonly controller: Controller;
  /** Aborted when the view leaves the page. */
  readonly signal: AbortSignal;
  readonly scenery: Scenery;
  readonly view: View;
  readonly room: Room;
  /** The first card of a pair. */
  picked: string | null;
  pickedAt: number;
  /** The pick was put back after a slip, so picking it again must not drop it. */
  isPickedByHelp: boolean;
  /** The card that Tab lands on. */
  cursor: string | null;
  sheet: string | null;
  /** The toolbar's list of the buttons that do not fit. */
  isMoreOpen: boolean;
  /** A refusal that the player has moved on from. */
  dismissed: number;
  /** The label of a move in a list that is being pointed at. */
  pointed: string | null;
  draw(): void;
  /** Measure the room again, and draw if it has changed. */
  refit(): void;
};

export function isTableOnly({ view }: Ui): boolean {
  return Boolean(view.embedding?.is_bare);
}

export function isDisabled({ view }: Ui): boolean {
  return Boolean(view.embedding?.is_disabled);
}

/** Whether the cards can be picked. */
export function isPlayable(ui: Ui): boolean {
  return ui.view.table.is_live && !isDisabled(ui);
}

/** Send a request, dropping any half-made pair. */
export function ask(ui: Ui, request: Request): void {
  const hadPick = ui.picked || ui.pointed;
  ui.picked = ui.pointed = null;
  ui.kernel.send(request);
  // A needless redraw would start a frame, and the answer would have to wait for it.
  if (hadPick) ui.draw();
}

export function isChoosing(ui: Ui): boolean {
  return ui.sheet === "games" && Boolean(ui.view.chooser) && !isTableOnly(ui);
}

export function find(ui: Ui, selector: string): HTMLElement | null {
  return ui.root.querySelector(selector);
}

export function findAll(ui: Ui, selector: string): HTMLElement[] {
  return [...ui.root.querySelectorAll<HTMLElement>(selector)];
}

export function cardElement(ui: Ui, card: string | null): HTMLElement | null {
  return find(ui, `[data-card="${card}"]`);
}

/** The document, or the shadow root that some hosts put a widget in. */
export function scope(ui: Ui): Document | ShadowRoot {
  return ui.root.getRootNode() as Document | ShadowRoot;
}

/** Scroll as little as will show each in turn, so the last comes first if not all of them fit. */
export function reveal(...elements: (Element | null | undefined)[]): void {
  for (const element of elements) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** As much of the board as fits, and failing that of the panel, and failing that its top. */
export function revealPanel(ui: Ui, panel: HTMLElement | null): void {
  const [title, top] = panel?.children ?? [];
  reveal(
    ui.root,
    title, // Scrolling up to a tall panel would stop at its end.
    panel,
    top,
    top?.querySelector(":scope > :is(.giza-row, [aria-current])"),
  );
}
