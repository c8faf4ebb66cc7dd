import { html } from "lit-html";
import { offers } from "../core/controls";
import type { Feature } from "../core/feature";
import type { RetryView } from "../protocol";
import { analysisPanel } from "./verdicts";

const retry: Feature<RetryView> = (ui) => ({
  panel: (view) => analysisPanel(ui, html`<p>${view.text}</p>${offers(ui, view.offers)}`, []),
});
export default retry;
