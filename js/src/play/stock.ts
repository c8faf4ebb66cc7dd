import type { Feature } from "../core/feature";
import { ask } from "../core/ui";
import { msgid } from "../core/words";

const stock: Feature = (ui) => ({
  keys: [
    {
      listed: () => (ui.view.table.piles ? ["D", msgid("Draw or redeal")] : undefined),
      presses: { d: ({ repeat }) => ask(ui, { type: "turn", hasty: repeat || ui.kernel.waiting }) },
    },
  ],
});
export default stock;
