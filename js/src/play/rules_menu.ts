import { fields } from "../core/controls";
import type { Feature } from "../core/feature";
import type { RulesMenuView } from "../protocol";

const rulesMenu: Feature<RulesMenuView> = (ui) => ({
  options: (menu) => fields(ui, "set_rule", menu.fields),
});
export default rulesMenu;
