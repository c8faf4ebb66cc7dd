/** TeacherPage's front end. */

import "./core/frame.css";
import "./core/controls.css";
import "./teacher/styles.css";
import type { InitializeProps, RenderProps } from "@anywidget/types";
import { html, nothing, render as renderTemplate, type TemplateResult } from "lit-html";
import { warning } from "./core/controls";
import { suppressShortcuts } from "./core/focus";
import { isStandalonePage } from "./core/room";
import { followTheme } from "./core/theme";
import { applyWorkarounds } from "./core/workarounds";
import { classes } from "./teacher/classes";
import { learners } from "./teacher/learners";
import { running } from "./teacher/lesson";
import { Page, type TeacherTraits } from "./teacher/page";
import { report } from "./teacher/report";
import { settings, setUp } from "./teacher/set_up";
import { site } from "./teacher/site";

function render({ model, el, signal }: RenderProps<TeacherTraits>): void {
  const root = document.createElement("div");
  root.className = "giza-widget giza-teacher";
  root.toggleAttribute("data-app", isStandalonePage());
  const page = new Page(model, root, () => renderTemplate(sections(page), root), signal);
  followTheme(root, signal);
  suppressShortcuts(root, signal);
  root.addEventListener(
    "keydown",
    (event) => event.ctrlKey || event.metaKey || event.stopPropagation(),
  );
  el.append(root);
  page.draw();
}

function sections(page: Page): TemplateResult {
  const { link, trouble, folder } = page.view;
  const warnings = [trouble, page.trouble].filter(Boolean).map(warning);
  if (page.view.is_at_home) {
    const first = html`<section><p>Once a child has given a name, their report and settings are here.</p></section>`;
    return html`<div class="giza-sections">${warnings}
      <p><a href="./">← Back to the child's page</a></p>
      ${report(page)}${page.children.length ? settings(page) : first}${learners(page)}
      <p class="giza-quiet">The work is kept in ${folder}</p></div>`;
  }
  return html`<div class="giza-sections">${warnings}${classes(page)}${link ? running(page, link) : nothing}
    ${link ? report(page) : nothing}${setUp(page)}${link ? nothing : report(page)}
    ${learners(page)}${site(page)}
    <p class="giza-quiet">This class is kept in ${folder}</p></div>`;
}

export default { initialize: ({ model }: InitializeProps) => applyWorkarounds(model), render };
