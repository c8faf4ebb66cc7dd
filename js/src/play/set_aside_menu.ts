import { html } from "lit-html";
import { offers } from "../core/controls";
import type { Feature } from "../core/feature";
import { t } from "../core/words";
import type { SetAsideMenuView } from "../protocol";

const setAsideMenu: Feature<SetAsideMenuView> = (ui) => ({
  options: ({ games }) =>
    html`<div class="giza-heading">${t(ui.scenery, "Games set aside")}</div>${offers(ui, games)}`,
});
export default setAsideMenu;
