/** Buttons and fields that the toolbar, the notices and the panels share. */

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Field, Offer, Request } from "../protocol";
import { ask, type Ui } from "./ui";

const ICONS = {
  games: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  picture: "M3.5 5h17v14h-17zM4 16l5-6 4 5 2.5-2.5L20 17",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  restart: "M4.5 9a8 8 0 1 1-.3 5M4 4v5h5",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  options: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  help: "M9.5 9.5a2.6 2.6 0 1 1 3.7 2.4c-.8.4-1.2.9-1.2 1.7M12 17v.1M12 2.5a9.5 9.5 0 1 0 .01 0",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  solve: "M5 19h5v-5h5V9h5V4M16 4h4",
  first: "M6 5v14M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  close: "M6 6l12 12M18 6L6 18",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19h14",
  draw: "M5 12h14M13 6l6 6-6 6",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  speaker: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
  bin: "M5 7h14M9.5 7V4.5h5V7M7 7l1 13h8l1-13M10.5 10.5v6M13.5 10.5v6",
  tick: "M4 13l5 5L20 6",
  pyramid: "M12 4L2.5 20h19zM8.4 10h7.2M5.5 15h13M12 10v5M9 15v5M15 15v5",
  ban: "M7 7l10 10M12 4a8 8 0 1 0 .01 0",
};
export type Icon = keyof typeof ICONS;

export function icon(name: Icon): TemplateResult {
  return outline(ICONS[name]);
}

export function outline(path: string): TemplateResult {
  return html`<svg class="giza-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path} /></svg>`;
}

type ToolOptions = { enabled?: boolean; expanded?: boolean; pressed?: boolean; iconOnly?: boolean };

/** A tool is never `disabled`: that would drop the focus. */
export function tool(
  label: string,
  name: Icon,
  action: () => void,
  { enabled = true, expanded, pressed, iconOnly }: ToolOptions = {},
): TemplateResult {
  return html`<button type="button" class="giza-tool" aria-label=${label} title=${label}
    aria-disabled=${!enabled} aria-expanded=${expanded ?? nothing}
    aria-pressed=${pressed ?? nothing} @click=${action}>
    ${icon(name)}${iconOnly ? nothing : html`<span>${label}</span>`}</button>`;
}

/** `extra` follows the buttons. `send` takes the place of a plain request. */
export function offers(
  ui: Ui,
  offered: Offer[],
  extra: unknown = nothing,
  send = (request: Request): void => ask(ui, request),
): TemplateResult | typeof nothing {
  if (!offered.length) return nothing;
  const button = ({ label, request, primary }: Offer): TemplateResult =>
    html`<button type="button" class="giza-button ${primary ? "giza-primary" : ""}"
      @click=${(event: MouseEvent) => event.detail > 1 || send(request)}>${label}</button>`;
  return html`<div class="giza-offers">${offered.map(button)}${extra}</div>`;
}

type Setting = Extract<Request["type"], `set_${string}`>;

/** The name of the list that the arrows are moving through, whose choice has not been sent yet. */
let browsed: string | null = null;
let isKeyDown = false;

/** A control that asks Python for a change, and shows whatever Python then holds. */
export function field(
  ui: Ui,
  type: Setting,
  { name, label, value, choices }: Field,
): TemplateResult {
  const set = (to: unknown): void => ui.kernel.send({ type, name, value: to } as Request);
  if (!choices) {
    const toggle = (event: Event): void => set((event.target as HTMLInputElement).checked);
    return html`<label class="giza-switch">
      <input type="checkbox" .checked=${live(value)} @change=${toggle}>${label}</label>`;
  }
  // Arrows change a closed list at every step, so their choice waits for Enter or for leaving it.
  const choose = ({ target }: Event): void => {
    browsed = isKeyDown ? name : null;
    if (!browsed) set(choices[(target as HTMLSelectElement).selectedIndex]?.[0]);
  };
  const confirm = (event: Event): void => {
    isKeyDown = false;
    if (browsed === name) choose(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    isKeyDown = true;
    setTimeout(() => {
      isKeyDown = false;
    });
    if (event.key === "Escape") browsed = null;
    if (event.key !== "Enter") return;
    if (browsed) event.preventDefault();
    confirm(event);
  };
  const option = ([choice, text]: [unknown, string]): TemplateResult =>
    html`<option .selected=${browsed === name ? noChange : live((choice ?? null) === (value ?? null))}>${text}</option>`;
  return html`<label class="giza-field"><span>${label}</span>
    <select aria-label=${label} @change=${choose} @keydown=${onKey} @blur=${confirm}
      >${choices.map(option)}</select></label>`;
}

/** Draws a slice that is one field, as a section of the menu. */
export function setting(type: Setting): (ui: Ui, menu: Field) => TemplateResult {
  return (ui, menu) => field(ui, type, menu);
}

export function fields(ui: Ui, type: Setting, list: Field[]): unknown {
  return repeat(
    list,
    ({ name }) => name,
    (each) => field(ui, type, each),
  );
}

/** For a box whose text is replaced rather than added to. */
export function selectAll({ target }: FocusEvent): void {
  const box = target as HTMLInputElement;
  box.select();
  // The click that brought the focus would go on to place a caret.
  const options = { once: true, signal: AbortSignal.timeout(500) };
  box.addEventListener("click", () => box.select(), options);
}

export function warning(text: string): TemplateResult {
  return html`<div class="giza-warning" role="alert">${text}</div>`;
}

/** A panel whose title changes gives a `name`, so that it does not count as a new panel each time. */
export function panel(
  title: string,
  content: unknown,
  corner: unknown = nothing,
  name = title,
): TemplateResult {
  return html`<div class="giza-panel" role="group" aria-label=${name}>
    <div class="giza-panel-title">${title}${corner}</div>${content}</div>`;
}
