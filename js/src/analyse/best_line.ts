import { field } from "../core/controls";
import type { Feature } from "../core/feature";
import type { Field } from "../protocol";

const bestLine: Feature<Field> = (ui) => ({ options: (menu) => field(ui, "set_aim", menu) });
export default bestLine;
