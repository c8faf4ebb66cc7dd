/** The sections of the teacher's page, and of a family's. */

import "../core/frame.css";
import "../core/controls.css";
import "./styles.css";
import type { AnyModel } from "@anywidget/types";
import { html, nothing, render as renderTemplate, type TemplateResult } from "lit-html";
import { warning } from "../core/controls";
import { suppressShortcuts } from "../core/focus";
import { isStandalonePage } from "../core/room";
import { followTheme } from "../core/theme";
import { classes } from "./classes";
import { learners } from "./learners";
import { running } from "./lesson";
import { Page, type TeacherTraits } from "./page";
import { report } from "./report";
import { settings, setUp } from "./set_up";
import { site } from "./site";

type Props = { model: AnyModel<TeacherTraits>; el: HTMLElement; signal: AbortSignal };
/** The site's own section on where the work is kept, in place of the folder's name. */
type Keeping = (draw: () => void) => unknown;

export function showTeacherPage({ model, el, signal }: Props, keeping?: Keeping): void {
  const root = document.createElement("div");
  root.className = "giza-widget giza-teacher";
  root.toggleAttribute("data-app", isStandalonePage());
  const page = new Page(model, root, () => renderTemplate(sections(page, keeping), root), signal);
  followTheme(root, signal);
  suppressShortcuts(root, signal);
  root.addEventListener(
    "keydown",
    (event) => event.ctrlKey || event.metaKey || event.stopPropagation(),
  );
  el.append(root);
  page.draw();
}

function sections(page: Page, keeping?: Keeping): TemplateResult {
  const { link, trouble, folder } = page.view;
  const warnings = [trouble, page.trouble].filter(Boolean).map(warning);
  if (page.view.is_at_home) {
    const first = html`<section><p>Once a child has given a name, their report and settings are here.</p></section>`;
    return html`<div class="giza-sections">${warnings}
      <p><a href="./">← Back to the child's page</a></p>
      ${report(page)}${page.children.length ? settings(page) : first}${learners(page)}
      ${keeping ? html`<section><h2>Your data</h2>${keeping(page.draw)}</section>` : html`<p class="giza-quiet">The work is kept in ${folder}</p>`}</div>`;
  }
  return html`<div class="giza-sections">${warnings}${classes(page)}${link ? running(page, link) : nothing}
    ${link ? report(page) : nothing}${setUp(page)}${link ? nothing : report(page)}
    ${learners(page)}${site(page)}
    <p class="giza-quiet">This class is kept in ${folder}</p></div>`;
}
