import { html } from "lit-html";
import { field } from "../core/controls";
import type { Feature } from "../core/feature";
import type { LevelsView } from "../protocol";

const levels: Feature<LevelsView> = (ui) => ({
  heading: ({ title }) => html`<b>${title}</b>`,
  options: ({ menu }) => field(ui, "set_level", menu),
});
export default levels;
