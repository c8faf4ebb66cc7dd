import { fields } from "../core/controls";
import type { Feature } from "../core/feature";
import type { RulesMenuView } from "../protocol";

const rulesMenu: Feature<RulesMenuView> = (ui) => ({
  options: ({ common }) => fields(ui, "set_rule", common),
  rareOptions: ({ rare }) => fields(ui, "set_rule", rare),
});
export default rulesMenu;
