/** What takes the place of the cards: the frame of the check, and the child's own pyramid. */

import { html, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { icon } from "../core/controls";
import { frameOf } from "../core/frame";
import { ask, type Ui } from "../core/ui";
import type { PyramidView } from "../protocol";

export function scene(ui: Ui, content: unknown): TemplateResult {
  return html`<div class="giza-scene" style="height:${frameOf(ui).stage.height}px">
    <div>${content}</div></div>`;
}

/** The picture is the package's own drawing, never a user's text. */
export function ownPyramid(ui: Ui, view: PyramidView): TemplateResult {
  const { title, is_finish, picture, description, way_on } = view;
  return scene(
    ui,
    html`<h2>${is_finish ? icon("tick") : ""}${title}</h2>
    <div class="giza-own-pyramid" role="img" aria-label=${description}>${unsafeHTML(picture)}</div>
    <button type="button" class="giza-key giza-quiet-key"
      @click=${({ detail }: MouseEvent) => detail > 1 || ask(ui, way_on.request)}
      >${icon(is_finish ? "plus" : "previous")}${way_on.label}</button>`,
  );
}
