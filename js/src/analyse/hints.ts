import type { Feature } from "../core/feature";
import { ask } from "../core/ui";

const hints: Feature = (ui) => ({
  keys: [{ listed: () => ["H", "Hint"], presses: { h: () => ask(ui, { type: "hint" }) } }],
});
export default hints;
