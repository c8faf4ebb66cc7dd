/** Saving a picture or a page that Python has made. */

import { offers } from "../core/controls";
import { download } from "../core/download";
import type { Ui } from "../core/ui";
import type { View } from "../protocol";

export function savePictureButton(ui: Ui): unknown {
  return offers(ui, [{ label: "Save a picture", request: { type: "save_picture" } }]);
}

export function saveNewFile(ui: Ui, before: View): void {
  const file = ui.view.download;
  const isNew = ui.view.status.serial !== before.status.serial;
  if (isNew && file?.sender === ui.kernel.sender) download(file.name, file.text);
}
