/** Sharing the room among the toolbar, the table and the panels. Lengths without a unit are ems. */

import type { PanelSize } from "./controller";
import { labelsOf, MORE } from "./toolbar";
import { isTableOnly, type Ui } from "./ui";
import { t } from "./words";

export type Frame = {
  /** In pixels. Every length in the styles follows it. */
  em: number;
  toolbar: "labelled" | "stacked";
  /** The labels of the buttons that go under More. */
  hiddenTools: string[];
  /** The toolbar stands at the side, where height is scarce. */
  isRail: boolean;
  panels: "beside" | "under";
  panelSize: PanelSize;
  /** In pixels: what is left for the cards. */
  stage: { width: number; height: number };
};

const BASE_PX = 14;
const LARGE_PRINT = 1.15;
/** Text grows in a room whose longer and shorter sides are both beyond these. */
const [LONG_PX, SHORT_PX] = [960, 690];
const TOOLBAR_HEIGHTS = { labelled: 3, stacked: 3.4 };
const RAIL_WIDTH = 5;
/** The least size of a button for a finger. */
const FINGER_PX = 44;
const RAIL_BELOW_PX = 400;
const HEADING_AND_STATUS = 5.5;
const NARROW = 34;
/** What panels take of the width when they lie beside the table, and of the height under it. */
const BESIDE = {
  usual: { share: 0.45, most: 20.5 },
  wide: { share: 0.45, most: 34 },
  widest: { share: 0.6, most: Number.POSITIVE_INFINITY },
};
const UNDER = {
  usual: { share: 0.44, most: 26 },
  wide: { share: 0.6, most: 34 },
  widest: { share: 0.6, most: 44 },
  sheet: { share: 0.7, most: 34 },
};

export function hasPanels(ui: Ui, sheet = ui.sheet): boolean {
  return (
    !isTableOnly(ui) &&
    sheet !== "games" &&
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
  const { toolbar, hiddenTools } = toolbarFor(ui, isRail, isRail ? height : width, em);

  let across = width - (isRail ? RAIL_WIDTH : 0);
  let down = height - (isRail ? 0 : TOOLBAR_HEIGHTS[toolbar]) - HEADING_AND_STATUS;
  const panelSize = ui.controller.panelSize?.() ?? "usual";
  const { share, most } = isWide ? BESIDE[panelSize] : UNDER[sheet ? "sheet" : panelSize];
  if (isTableOnly(ui)) [across, down] = [width, height];
  else if (hasPanels(ui, sheet) && isWide) across -= Math.min(most, share * across);
  else if (hasPanels(ui, sheet)) down -= Math.min(most, share * down);
  const stage = { width: across * em, height: Math.max(down, 4) * em };
  return { em, toolbar, hiddenTools, isRail, panels, panelSize, stage };
}

/** Words beside the icons where they fit, or else under them, by a generous count of letters. */
function toolbarFor(
  ui: Ui,
  isRail: boolean,
  length: number,
  em: number,
): Pick<Frame, "toolbar" | "hiddenTools"> {
  const labels = ui.controller.tools ? [] : labelsOf(ui);
  const isRoomy = length >= 2.7 * labels.length + 0.54 * labels.join("").length + 2;
  if (isRoomy && labels.length && !isRail) return { toolbar: "labelled", hiddenTools: [] };
  const size = (label: string): number => {
    const letters = Math.max(...label.split(" ").map((word) => word.length));
    return Math.max(FINGER_PX / em, isRail ? 3 : 0.46 * letters + 0.5);
  };
  const fits = (shown: string[]): boolean =>
    shown.reduce((sum, label) => sum + size(label), 0.5) <= length;
  let count = labels.length;
  if (!fits(labels))
    while (count && !fits([...labels.slice(0, count), t(ui.scenery, MORE)])) count--;
  return { toolbar: "stacked", hiddenTools: labels.slice(count) };
}
