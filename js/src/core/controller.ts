/** A mode's controller: what the mode draws besides the table and the status line, and its keys. */

import { repeat } from "lit-html/directives/repeat.js";
import type { Marks, Offer, View } from "../protocol";
import type { Key } from "./keys";
import type { Ui } from "./ui";

/** What a mode has to add about one card on the table. */
export type CardNote = { worth?: number; isPartner?: boolean; hand?: string };

export type Pointed = { marks: Marks; reason?: string };

export type Sheet = { title: string; content: () => unknown };

/** A panel or a part of the menu. It is undefined while Python sends nothing for it. */
export type Section = (() => unknown) | undefined;

/** They are drawn in order. A section keeps its elements, and so the focus, by its name. */
export type Sections = Record<string, Section>;

export type PanelSize = "usual" | "wide" | "widest";

export type Controller = {
  keys: Key[];
  /** At the end of the toolbar. */
  tools?: () => unknown;
  /** Above the cards, on the left. */
  heading?: () => unknown;
  /** Above the cards, on the right. */
  standing?: () => unknown;
  /** In place of the table. */
  tableReplacement?: () => unknown;
  /** What comes before or after the cards, even on a bare table. Undefined while they are on show. */
  scene?: () => unknown;
  /** Buttons beside the status line's message. */
  offers?: () => (Offer | null | undefined)[];
  panels?: () => Sections;
  /** A wide panel needs about half of the board, and the widest more than the table has. */
  panelSize?: () => PanelSize;
  options?: () => Sections;
  /** The dialog that the button Games opens. */
  chooser?: () => unknown;
  /** Panels that open from the menu, in place of it. */
  sheets?: Record<string, Sheet>;
  /** Cards to point out while the table has no marks of its own. */
  marks?: () => Marks | undefined;
  /** The move that `ui.pointed` names. It replaces the table's marks and the message. */
  pointedMove?: () => Pointed | undefined;
  note?: (card: string) => CardNote;
  /** A king picked second is sent as an answer to the first card, rather than taken. */
  kingsAnswer?: boolean;
  /** A new view has come. `isReply` is true if this page had asked for something. */
  beforeRedraw?: (before: View, isReply: boolean) => void;
  afterRedraw?: (before: View) => void;
};

/** Makes each mode's controller. Its signal is aborted when the board leaves that mode. */
export type Modes = Record<string, (ui: Ui, signal: AbortSignal) => Controller>;

export function section<Slice>(
  ui: Ui,
  slice: Slice | null | undefined,
  draw: (ui: Ui, slice: Slice) => unknown,
): Section {
  return slice ? () => draw(ui, slice) : undefined;
}

export function drawSections(sections: Sections = {}): unknown {
  return repeat(
    Object.entries(sections).filter(([, draw]) => draw),
    ([name]) => name,
    ([, draw]) => draw?.(),
  );
}
