import { download } from "../core/download";
import type { Feature } from "../core/feature";
import type { DownloadsView } from "../protocol";

const downloads: Feature<DownloadsView> = (ui) => ({
  afterRedraw(before) {
    const file = ui.view.downloads?.file;
    const isNew = ui.view.status.serial !== before.status.serial;
    if (isNew && file?.sender === ui.kernel.sender) download(file.name, file.text);
  },
});
export default downloads;
