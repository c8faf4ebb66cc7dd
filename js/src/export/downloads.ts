import { html } from "lit-html";
import { offers } from "../core/controls";
import { download } from "../core/download";
import type { Feature } from "../core/feature";
import type { DownloadsView, Offer } from "../protocol";

const SAVE_PICTURE: Offer = { label: "Save a picture", request: { type: "save_picture" } };

const downloads: Feature<DownloadsView> = (ui) => ({
  options: () => html`${offers(ui, [SAVE_PICTURE])}`,
  afterRedraw(before) {
    const file = ui.view.downloads?.file;
    const isNew = ui.view.status.serial !== before.status.serial;
    if (isNew && file?.sender === ui.kernel.sender) download(file.name, file.text);
  },
});
export default downloads;
