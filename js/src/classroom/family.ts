/** What the child's page has at home: a box for a new name, and the way to the grown-up's page. */

import { html, nothing, type TemplateResult } from "lit-html";
import { icon } from "../core/controls";
import { t } from "../core/words";
import type { Connection } from "./connection";

export function newChild(connection: Connection): TemplateResult {
  const { desk } = connection;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
    if (name) connection.choose(name, "add");
  };
  const focusBox = ({ target }: Event): void => (target as Element).querySelector("input")?.focus();
  const form = html`<form @submit=${submit}><label for="giza-name">${t(desk, "What is your name?")}</label>
    <input id="giza-name" name="name" maxlength="60" autocomplete="off" dir="auto" autofocus>
    <button class="giza-button giza-big">${icon("tick")}${t(desk, "OK")}</button></form>`;
  if (!desk.names.length) return html`<div class="giza-new-child">${form}</div>`;
  return html`<details class="giza-new-child" @toggle=${focusBox}
    ><summary role="button">+ ${t(desk, "Add a child")}</summary>${form}</details>`;
}

export function grownUpsLink({ desk }: Connection): unknown {
  if (!desk.is_at_home) return nothing;
  return html`<a class="giza-grown-ups" href="?grown-up">${t(desk, "For grown-ups")}</a>`;
}
