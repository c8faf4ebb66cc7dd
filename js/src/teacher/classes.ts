/** The teacher's classes: switching between them, naming one, and adding one. */

import { html, type TemplateResult } from "lit-html";
import { button, menu, textBox } from "./controls";
import type { Page } from "./page";

const SECTION = "classes";

export function classes(page: Page): TemplateResult {
  const { asking } = page.draft;
  const isNaming = asking === "class name" || asking === "new class";
  return html`<div><div class="giza-offers giza-classes">${isNaming ? naming(page) : switching(page)}</div>
    ${page.said(SECTION)}</div>`;
}

function switching(page: Page): TemplateResult {
  const { folder, classes: all, class_name } = page.view;
  return html`${menu("Class", folder, all, (to) => page.act(SECTION, { type: "open_class", folder: to }))}
    ${button("Name this class", () => page.edit({ asking: "class name", className: class_name }))}
    ${button("Add a class", () => page.edit({ asking: "new class", className: "" }))}`;
}

function naming(page: Page): TemplateResult {
  const { asking, className: name = "" } = page.draft;
  const close = (): void => page.edit({ asking: undefined });
  const type = asking === "new class" ? "add_class" : "rename_class";
  const save = async (): Promise<unknown> => (await page.act(SECTION, { type, name })) && close();
  return html`${textBox("Name of the class", name, (className) => page.edit({ className }), save)}
    ${button(asking === "new class" ? "Add the class" : "Save the name", save, true)}
    ${button("Cancel", close)}`;
}
