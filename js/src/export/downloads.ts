import { offers } from "../core/controls";
import { download } from "../core/download";
import type { Feature } from "../core/feature";
import type { DownloadsView } from "../protocol";

const downloads: Feature<DownloadsView> = (ui) => ({
  options: () => offers(ui, [{ label: "Save a picture", request: { type: "save_picture" } }]),
  afterRedraw(before) {
    const file = ui.view.downloads?.file;
    const isNew = ui.view.status.serial !== before.status.serial;
    if (isNew && file?.sender === ui.kernel.sender) download(file.name, file.text);
  },
});
export default downloads;
