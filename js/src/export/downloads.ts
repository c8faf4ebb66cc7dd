/** Saving a picture or a page that Python has made. */

import { tool } from "../core/controls";
import { download } from "../core/download";
import { ask, type Ui } from "../core/ui";
import type { Offer, View } from "../protocol";

export const savePictureOffer: Offer = {
  label: "Save a picture",
  request: { type: "save_picture" },
};

export function savePictureTool(ui: Ui): unknown {
  const { label, request } = savePictureOffer;
  return tool(label, "picture", () => ask(ui, request), { iconOnly: true });
}

export function saveNewFile(ui: Ui, before: View): void {
  const file = ui.view.download;
  const isNew = ui.view.status.serial !== before.status.serial;
  if (isNew && file?.sender === ui.kernel.sender) download(file.name, file.text);
}
