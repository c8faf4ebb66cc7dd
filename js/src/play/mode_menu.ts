import { field } from "../core/controls";
import type { Feature } from "../core/feature";
import type { Field } from "../protocol";

const modeMenu: Feature<Field> = (ui) => ({ options: (menu) => field(ui, "set_mode", menu) });
export default modeMenu;
