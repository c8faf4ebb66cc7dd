/** The buttons and fields of the teacher's page. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** A tablet holds about half of this. */
const LARGEST_FILE = 10e6;

export function button(label: string, action: () => unknown, isPrimary = false): TemplateResult {
  return html`<button type="button" class="giza-button ${isPrimary ? "giza-primary" : ""}"
    @click=${({ detail }: MouseEvent) => detail > 1 || action()}>${label}</button>`;
}

export function menu(
  label: string,
  value: string,
  choices: [value: string, words: string][],
  choose: (value: string) => void,
): TemplateResult {
  const option = ([each, words]: [string, string]): TemplateResult =>
    html`<option value=${each} .selected=${each === value}>${words}</option>`;
  return html`<label class="giza-field"><span>${label}</span>
    <select aria-label=${label} @change=${(event: Event) => choose(typedIn(event))}
      >${choices.map(option)}</select></label>`;
}

export function textBox(
  label: string,
  value: string,
  type: (text: string) => void,
  enter?: () => unknown,
): TemplateResult {
  return html`<label class="giza-field"><span>${label}</span>
    <input maxlength="60" dir="auto" autocomplete="off" .value=${live(value)}
      @keydown=${({ key }: KeyboardEvent) => key === "Enter" && enter?.()}
      @input=${(event: Event) => type(typedIn(event))}></label>`;
}

export function tick(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="giza-switch"><input type="checkbox" .checked=${live(isOn)}
    @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}>${label}</label>`;
}

/** Take the files that were chosen. One that is too large has no data, and Python says so. */
export function chosenFiles({ target }: Event): Promise<{ title: string; data: string | null }[]> {
  const picker = target as HTMLInputElement;
  const read = (file: File): Promise<string> =>
    new Promise((done) => {
      const reader = new FileReader();
      reader.onloadend = () => done(String(reader.result).split(",")[1] ?? "");
      reader.readAsDataURL(file);
    });
  const files = [...(picker.files ?? [])].map(async (file) => ({
    title: file.name,
    data: file.size > LARGEST_FILE ? null : await read(file),
  }));
  picker.value = "";
  return Promise.all(files);
}

export function typedIn({ target }: Event): string {
  return (target as HTMLInputElement).value;
}
