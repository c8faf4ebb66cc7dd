/** The browser's half of a feature: what it draws of its slice of the view, and where. */

import { nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Marks, Offer, View } from "../protocol";
import type { Key } from "./keys";
import type { Ui } from "./ui";

/** The places on the page that a feature may draw in. */
export type Place =
  | "tools" // at the end of the toolbar
  | "heading" // above the cards, on the left
  | "standing" // above the cards, on the right
  | "felt"
  | "otherFelt" // in place of all that
  | "underFelt"
  | "panel"
  | "options"
  | "rareOptions"; // folded away, after the others

/** What a feature has to add about one card on the table. */
export type CardNote = {
  worth?: number;
  isPartner?: boolean;
  hand?: string;
  isOnTrail?: boolean;
  isMarked?: boolean;
  /** For screen readers. */
  remark?: string;
};

export type Pointed = { marks: Marks; reason?: string };

export type Sheet = { title: string; content: () => unknown };

/** Whatever takes the slice is called only while Python sends one. */
export type Parts<Slice = never> = { [place in Place]?: (slice: Slice) => unknown } & {
  offers?: (slice: Slice) => Offer[];
  marks?: (slice: Slice) => Marks | undefined;
  /** What `ui.pointed` names. It takes the place of the table's marks and the board's message. */
  pointed?: (slice: Slice) => Pointed | undefined;
  note?: (slice: Slice, card: string) => CardNote;
  /** Panels that open from the menu, in place of it. */
  sheets?: Record<string, Sheet>;
  keys?: Key[];
  /** Its panel needs half of the board. */
  isWide?: boolean;
  /** A king picked second is sent as an answer to the first card, rather than taken. */
  kingsAnswer?: boolean;
  /** Called after every drawing, even one that only the browser knows the reason for. */
  afterAnyDraw?: () => void;
  /** A new view has come. `isReply` if this page had asked for something. */
  beforeRedraw?: (before: View, isReply: boolean) => void;
  /** Called in every mode, so that a feature can stop what it has started. */
  afterRedraw?: (before: View) => void;
};

/** Called once for each view of the widget, so its variables are that view's own. */
export type Feature<Slice = never> = (ui: Ui) => Parts<Slice>;

/** Ties each feature to the type of the slice that has its name. */
export type Features = { [Name in keyof View]?: Feature<NonNullable<View[Name]>> } & Record<
  string,
  Feature
>;

/** All that is left of a board without its controls. */
const ON_A_BARE_TABLE = ["table", "status", "stock", "answers", "embedding"];

type InUse = [name: string, parts: Parts, slice: never][];
const inUseByView = new WeakMap<View, InUse>();

/** The mode's features, in its order, each with its slice. */
export function inUse({ scenery, features, view }: Ui): InUse {
  const found: InUse =
    inUseByView.get(view) ??
    scenery.features.flatMap((name): InUse => {
      const parts = features.get(name);
      const isLeftOut = view.embedding?.is_bare && !ON_A_BARE_TABLE.includes(name);
      return parts && !isLeftOut ? [[name, parts, view[name as keyof View] as never]] : [];
    });
  inUseByView.set(view, found);
  return found;
}

export function pointedAt(ui: Ui): Pointed | undefined {
  return inUse(ui).flatMap(([, parts, slice]) => (slice && parts.pointed?.(slice)) ?? [])[0];
}

export function fills(ui: Ui, place: Place): boolean {
  return inUse(ui).some(([, parts, slice]) => slice && parts[place]);
}

export function hasWidePanel(ui: Ui): boolean {
  return inUse(ui).some(([, parts, slice]) => slice && parts.isWide);
}

export function drawn(ui: Ui, place: Place): unknown {
  return repeat(
    inUse(ui).filter(([, parts, slice]) => slice && parts[place]),
    ([name]) => name,
    ([, parts, slice]) => parts[place]?.(slice) ?? nothing,
  );
}
