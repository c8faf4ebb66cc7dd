/** Sharing the room among the toolbar, the table and the panels. Lengths without a unit are ems. */

import { fills } from "./feature";
import type { Ui } from "./ui";

export type Frame = {
  /** In pixels. Every length in the styles follows it. */
  em: number;
  toolbar: "labelled" | "stacked" | "icons" | "rail";
  panels: "beside" | "under";
  /** In pixels: what is left for the cards. */
  stage: { width: number; height: number };
};

const BASE_PX = 14;
const LARGE_PRINT = 1.15;
/** Text grows in a room whose longer and shorter sides are both beyond these. */
const [LONG_PX, SHORT_PX] = [960, 640];
const TOOLBAR_HEIGHTS = { labelled: 3, stacked: 3.6, icons: 3, rail: 0 };
const RAIL_WIDTH = 2.9;
const HEADING_AND_STATUS = 5.4;
const PANEL_WIDTH = 20.5;
/** The table's share of the height when panels lie under it. */
const [ABOVE_PANELS, ABOVE_A_SHEET] = [0.56, 0.3];

export function hasPanels(ui: Ui): boolean {
  return ui.sheet !== null || fills(ui, "panel");
}

export function frameOf(ui: Ui): Frame {
  const { room, scenery } = ui;
  const [long, short] = [Math.max(room.width, room.height), Math.min(room.width, room.height)];
  const growth = Math.max(1, Math.min(long / LONG_PX, short / SHORT_PX));
  const em = Math.round(BASE_PX * growth * (scenery.large_print && short > 340 ? LARGE_PRINT : 1));
  const [width, height] = [room.width / em, room.height / em];
  const panels = width >= 34 && width > height ? "beside" : "under";
  const toolbar = panels === "beside" && room.height < 370 ? "rail" : toolbarFor(ui, width);

  let across = width - (toolbar === "rail" ? RAIL_WIDTH : 0);
  let down = height - TOOLBAR_HEIGHTS[toolbar] - HEADING_AND_STATUS;
  if (hasPanels(ui) && panels === "beside") across -= Math.min(PANEL_WIDTH, 0.45 * across);
  else if (hasPanels(ui)) down *= ui.sheet ? ABOVE_A_SHEET : ABOVE_PANELS;
  return { em, toolbar, panels, stage: { width: across * em, height: Math.max(down, 4) * em } };
}

/** Words beside the icons where they fit, or else under them. */
function toolbarFor({ scenery: { toolbar } }: Ui, width: number): Frame["toolbar"] {
  const labels = [...toolbar.groups.flat().map(({ label }) => label), toolbar.options_title];
  const [tools, letters] = [labels.length + 2, `${labels.join("")}HelpFull screen`.length];
  if (width >= 3.3 * tools + 0.56 * letters + 2) return "labelled";
  return width >= 0.5 * tools + 0.44 * letters + 0.4 ? "stacked" : "icons";
}
