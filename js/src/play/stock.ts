import type { Feature } from "../core/feature";
import { ask } from "../core/ui";

const stock: Feature = (ui) => ({
  keys: [
    {
      listed: () => (ui.view.table.piles ? ["D", "Draw or redeal"] : undefined),
      presses: { d: ({ repeat }) => ask(ui, { type: "turn", hasty: repeat || ui.kernel.waiting }) },
    },
  ],
});
export default stock;
