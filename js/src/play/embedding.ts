/** The cards that someone else's app has marked, and the pick that it observes. */

import type { Feature } from "../core/feature";
import { t } from "../core/words";
import type { EmbeddingView } from "../protocol";

const embedding: Feature<EmbeddingView> = (ui) => {
  let reported: string | null | undefined;
  return {
    note: ({ marked }, card) =>
      marked.includes(card) ? { isMarked: true, remark: t(ui.scenery, "marked") } : {},
    afterAnyDraw() {
      if (reported !== ui.picked) ui.kernel.reportPick(ui.picked);
      reported = ui.picked;
    },
  };
};
export default embedding;
