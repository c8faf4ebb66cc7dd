/** The calendar of daily deals. Each day that has come is a button that plays its deal. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type Icon, tool } from "../core/controls";
import { ask, findAll, type Ui } from "../core/ui";
import type { CalendarDay, CalendarView, Offer, Request } from "../protocol";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export function calendar(
  ui: Ui,
  { title, first_weekday, days, earlier, later, note }: CalendarView,
  choose: (request: Request) => void,
): TemplateResult {
  const month = (label: string, name: Icon, to?: Offer | null): TemplateResult =>
    tool(label, name, () => to && ask(ui, to.request), { iconOnly: true, enabled: Boolean(to) });
  // The days are one stop for Tab, and the arrows move among them.
  const stop = days.findLastIndex(({ state }) => state !== "future");
  const day = ({ label, request, state, is_today }: CalendarDay, at: number): TemplateResult => {
    const move = (event: KeyboardEvent): void => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      findAll(ui, "[data-day]")[at + step]?.focus();
    };
    return html`<button type="button" data-day=${state} aria-label=${label} ?disabled=${state === "future"}
      aria-current=${is_today ? "date" : nothing} tabindex=${at === stop ? 0 : -1}
      @click=${() => choose(request)} @keydown=${move}>${at + 1}</button>`;
  };
  return html`<div class="giza-month">${month("Earlier month", "previous", earlier)}
      <b aria-live="polite">${title}</b>${month("Later month", "next", later)}</div>
    <div class="giza-days" role="group" aria-label="Daily deals">
      ${[..."MTWTFSS"].map((letter) => html`<small aria-hidden="true">${letter}</small>`)}${Array(first_weekday).fill(html`<span></span>`)}${days.map(day)}</div>
    <p class="giza-note">${note} ★ won, ☆ won late. Choose a missed day to play it late.</p>`;
}
