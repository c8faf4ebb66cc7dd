/** A link and its QR code, which can fill the screen with nothing else of the class in sight. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Link } from "../protocol";

const LONGEST_SHOWN = 70;

export function invitation(title: string, { href, code }: Link, more: unknown): TemplateResult {
  const picture = (name: string): unknown => (code ? html`<img src=${code} alt=${name}>` : nothing);
  const address = href.length <= LONGEST_SHOWN ? html`<code>${href}</code>` : nothing;
  const project = ({ currentTarget }: Event): void =>
    (currentTarget as Element).closest(".giza-invitation")?.querySelector("dialog")?.showModal();
  const close = ({ target }: Event): void => (target as Element).closest("dialog")?.close();
  return html`<div class="giza-invitation">${picture("QR code of the link")}
    <div class="giza-stack">
      <a href=${href} target="_blank" rel="noreferrer">${title}</a>${address}
      ${code ? nothing : html`<p>This link is too long for a QR code. Shorten the names.</p>`}
      <div class="giza-offers"><button type="button" class="giza-button" @click=${project}
        >Project</button>${more}</div>
    </div>
    <dialog aria-label="For the projector">${picture("Large QR code")}${address}
      <button type="button" class="giza-button" @click=${close}>Close</button></dialog></div>`;
}
