import type { Feature } from "../core/feature";
import { ask } from "../core/ui";
import { msgid } from "../core/words";

const keys: Feature = (ui) => {
  const undo = (): void => ask(ui, { type: "undo" });
  const redo = (): void => ask(ui, { type: "redo" });
  const presses = { u: undo, "Ctrl+z": undo, r: redo, "Ctrl+Shift+z": redo, "Ctrl+y": redo };
  return { keys: [{ listed: () => ["U, R", msgid("Undo, redo")], presses }] };
};
export default keys;
