/** Try again: the task, while its answer is hidden. */

import { html, type TemplateResult } from "lit-html";
import { offers, panel, tool } from "../core/controls";
import { ask, type Ui } from "../core/ui";
import type { RetryView } from "../protocol";

export function retry(ui: Ui, view: RetryView): TemplateResult {
  const stop = (): void => ask(ui, { type: "stop_trying" });
  return panel(
    "Try again",
    html`<p>${view.text}</p>${offers(ui, view.offers)}`,
    tool("Stop trying again", "close", stop, { iconOnly: true }),
  );
}
