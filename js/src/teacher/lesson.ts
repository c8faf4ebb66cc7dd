/** The class while it is on: the link, and who is in. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Link, Row } from "../protocol";
import { button } from "./controls";
import { invitation } from "./invitation";
import type { Page } from "./page";

const SECTION = "lesson";
/** In order of who should be seen first. */
const SIGNS = { stuck: "▼", quiet: "…", playing: "●", away: "○", out: "–" };

export function running(page: Page, link: Link): TemplateResult {
  const { children } = page;
  const count = (...states: string[]): number =>
    children.filter((it) => states.includes(stateOf(it))).length;
  const inOrder = Object.keys(SIGNS).flatMap((state) =>
    children.filter((it) => stateOf(it) === state),
  );
  const playing = count("stuck", "quiet", "playing");
  const { reach } = page.view;
  const shown =
    reach === "lost"
      ? html`<div class="giza-offers">${endButton(page)}</div>`
      : invitation("Link for the class", link, endButton(page));
  return html`<section><h2>${reach === "lost" ? "The tablets cannot reach the class" : "The class is on"}</h2>
    ${reach === "shared" ? nothing : notShared(page)}${shown}${page.said(SECTION)}
    <h3>${playing} of ${children.length} in, ${count("stuck")} stuck</h3>
    <ul class="giza-live" aria-label="Who is in">${inOrder.map(tile)}</ul></section>`;
}

/** It asks twice, since a slip would have every tablet scan a new code. */
function endButton(page: Page): TemplateResult {
  const end = (): void => {
    page.edit({ asking: undefined });
    page.act("set-up", { type: "end" });
  };
  if (page.draft.asking !== "end") {
    return button("End the class", () => page.edit({ asking: "end" }));
  }
  return html`${button("Keep going", () => page.edit({ asking: undefined }))}
    ${button("Yes, end it for everyone", end, true)}`;
}

function notShared(page: Page): TemplateResult {
  const [, ...networks] = page.view.choices.addresses;
  const share = ([address]: [string, string]): TemplateResult =>
    button(`Share on ${address}`, () => page.act(SECTION, { type: "share", address }), true);
  const cause =
    page.view.reach === "lost"
      ? "This computer has left the network that the link was for. The link works again if you go back to that network."
      : "Tablets cannot open this link: it works only on this computer.";
  const advice = networks.length ? "Sharing makes a new link." : "It is on no network now.";
  return html`<div class="giza-offers giza-caution" role=${page.view.reach === "lost" ? "alert" : nothing}
    ><p>${cause} ${advice}</p>${networks.map(share)}</div>`;
}

function tile(row: Row): TemplateResult {
  const state = stateOf(row);
  return html`<li data-state=${state}><b><span aria-hidden="true">${SIGNS[state]}</span>
    <bdi>${row.name}</bdi></b> ${state === "stuck" ? "Stuck. " : ""}${row.doing?.detail ?? "Not in"}</li>`;
}

function stateOf({ doing }: Row): keyof typeof SIGNS {
  return doing?.state ?? "out";
}
