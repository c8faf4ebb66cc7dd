import { field } from "../core/controls";
import type { Feature } from "../core/feature";
import type { Field } from "../protocol";

const dots: Feature<Field> = (ui) => ({ options: (menu) => field(ui, "set_dots", menu) });
export default dots;
