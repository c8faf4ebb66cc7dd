import { field } from "../core/controls";
import type { Feature } from "../core/feature";
import type { Field } from "../protocol";

const dealer: Feature<Field> = (ui) => ({ options: (menu) => field(ui, "set_source", menu) });
export default dealer;
