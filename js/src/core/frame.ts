/** Sharing the room among the toolbar, the table and the panels. Lengths without a unit are ems. */

import { labelsOf } from "./toolbar";
import { isTableOnly, type Ui } from "./ui";

export type Frame = {
  /** In pixels. Every length in the styles follows it. */
  em: number;
  toolbar: "labelled" | "stacked" | "icons";
  /** The toolbar stands at the side, where height is scarce. */
  isRail: boolean;
  panels: "beside" | "under";
  hasWidePanel: boolean;
  /** In pixels: what is left for the cards. */
  stage: { width: number; height: number };
};

const BASE_PX = 14;
const LARGE_PRINT = 1.15;
/** Text grows in a room whose longer and shorter sides are both beyond these. */
const [LONG_PX, SHORT_PX] = [960, 690];
const TOOLBAR_HEIGHTS = { labelled: 3, stacked: 3.4, icons: 3 };
const RAIL_WIDTH = 3.4;
const RAIL_BELOW_PX = 400;
const HEADING_AND_STATUS = 5.5;
const [PANEL_WIDTH, WIDE_PANEL_WIDTH, NARROW] = [20.5, 34, 34];
/** What panels take of the height when they lie under the table. */
const UNDER = {
  panels: { share: 0.44, most: 26 },
  wide: { share: 0.6, most: 34 },
  sheet: { share: 0.7, most: 34 },
};

export function hasPanels(ui: Ui, sheet = ui.sheet): boolean {
  return (
    !isTableOnly(ui) &&
    (sheet !== null || Object.values(ui.controller.panels?.() ?? {}).some(Boolean))
  );
}

export function frameOf(ui: Ui, sheet = ui.sheet): Frame {
  const { room, scenery } = ui;
  const [long, short] = [Math.max(room.width, room.height), Math.min(room.width, room.height)];
  const growth = Math.max(1, Math.min(long / LONG_PX, short / SHORT_PX));
  const em = Math.round(BASE_PX * growth * (scenery.large_print && short > 340 ? LARGE_PRINT : 1));
  const [width, height] = [room.width / em, room.height / em];
  const isWide = width > height * (width < NARROW ? 1.5 : 1);
  const panels = isWide ? "beside" : "under";
  const isRail = !isTableOnly(ui) && isWide && room.height < RAIL_BELOW_PX;
  const toolbar = toolbarFor(ui, isRail, isRail ? height : width);

  let across = width - (isRail ? RAIL_WIDTH : 0);
  let down = height - (isRail ? 0 : TOOLBAR_HEIGHTS[toolbar]) - HEADING_AND_STATUS;
  const hasWidePanel = ui.controller.hasWidePanel?.() ?? false;
  const { share, most } = sheet ? UNDER.sheet : hasWidePanel ? UNDER.wide : UNDER.panels;
  const panelWidth = hasWidePanel ? WIDE_PANEL_WIDTH : PANEL_WIDTH;
  if (isTableOnly(ui)) [across, down] = [width, height];
  else if (hasPanels(ui, sheet) && isWide) across -= Math.min(panelWidth, 0.45 * across);
  else if (hasPanels(ui, sheet)) down -= Math.min(most, share * down);
  const stage = { width: across * em, height: Math.max(down, 4) * em };
  return { em, toolbar, isRail, panels, hasWidePanel, stage };
}

/** Words beside the icons where they fit, or else under them, by a generous count of letters. */
function toolbarFor(ui: Ui, isRail: boolean, length: number): Frame["toolbar"] {
  const labels = labelsOf(ui.scenery);
  if (ui.controller.tools) return "stacked";
  if (isRail) return length >= 3.5 * labels.length ? "stacked" : "icons";
  if (length >= 3.2 * labels.length + 0.54 * labels.join("").length + 2) return "labelled";
  const longestWords = labels.map((label) => Math.max(...label.split(" ").map((it) => it.length)));
  const letters = longestWords.reduce((sum, count) => sum + count);
  return length >= 0.3 * labels.length + 0.46 * letters + 0.4 ? "stacked" : "icons";
}
