import { html } from "lit-html";
import { fields } from "../core/controls";
import type { Feature } from "../core/feature";
import type { AidsView } from "../protocol";
import { rankOf } from "../table/cards";

const aids: Feature<AidsView> = (ui) => ({
  options: ({ switches }) =>
    html`<div class="giza-heading">Aids</div><div>${fields(ui, "set_aid", switches)}</div>`,
  note({ marks_partners }, card) {
    const { picked, scenery } = ui;
    if (!marks_partners || !picked || picked === card) return {};
    return { isPartner: rankOf(scenery, picked).partner === card[0] };
  },
});
export default aids;
