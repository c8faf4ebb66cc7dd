/** The status line. */

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { offers } from "../core/controls";
import { drawn, type Feature, inUse } from "../core/feature";
import type { Ui } from "../core/ui";
import type { StatusView } from "../protocol";

const status: Feature<StatusView> = (ui) => ({ underFelt: (view) => statusLine(ui, view) });
export default status;

function statusLine(ui: Ui, message: StatusView): TemplateResult {
  const { trouble } = ui.kernel;
  const stale = ["refusal", "retry"].includes(message.tone) && message.serial === ui.dismissed;
  const notice = trouble || message.searching;
  const { serial, text, spoken, tone } =
    notice || stale
      ? { serial: -1, text: notice, spoken: notice, tone: trouble ? "fault" : "plain" }
      : message;
  // New elements for each message, so that a repeated one is announced again.
  const words =
    spoken === text
      ? html`<span>${text}</span>`
      : html`<span aria-hidden="true">${text}</span> <span class="giza-unseen">${spoken}</span>`;
  const more = inUse(ui).flatMap(([, parts, slice]) => (slice && parts.offers?.(slice)) ?? []);
  return html`<div class="giza-status" data-tone=${tone} ?data-busy=${message.searching}>
    ${drawn(ui, "beforeMessage")}
    <div role="status">${keyed(serial, words)}</div>${offers(ui, [...message.offers, ...more])}</div>`;
}
