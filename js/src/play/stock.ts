import type { Feature } from "../core/feature";
import { ask } from "../core/ui";

const stock: Feature = (ui) => ({
  keys: [
    {
      listed: () => (ui.view.table.piles ? ["D", "Draw or redeal"] : undefined),
      presses: { d: () => ask(ui, { type: "turn" }) },
    },
  ],
});
export default stock;
