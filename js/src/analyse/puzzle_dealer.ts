import { fields } from "../core/controls";
import type { Feature } from "../core/feature";
import type { Field } from "../protocol";

const puzzleDealer: Feature<Field[]> = (ui) => ({
  options: (menu) => fields(ui, "set_puzzles", menu),
});
export default puzzleDealer;
