/** One learner's name, language and records, and the changes that can be undone. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Row, TeacherRequest, Undoable } from "../protocol";
import { button, menu, textBox } from "./controls";
import type { Chosen, Page } from "./page";
import { afterPrinting, deliver } from "./report";

const SECTION = "learners";

export function learners(page: Page): unknown {
  const { learners: all, changes, choices } = page.view;
  const learner = all.find(({ id }) => id === page.chosen.learner) ?? all[0];
  const languages = new Map(choices.languages);
  const people = all.map((it): [string, string] => {
    const note = it.kind === "unlisted" ? "not on the list" : languages.get(it.language ?? "");
    return [it.id, note ? `${it.name} (${note})` : it.name];
  });
  const pick = (id: string): void => {
    page.chosen = { learner: id };
    page.edit({ asking: undefined });
  };
  if (!learner && !changes.length) return page.said(SECTION);
  const columns =
    learner &&
    html`<div class="giza-columns">
      <div class="giza-stack">${menu("Child", learner.id, people, pick)}
        ${learner.kind === "listed" ? details(page, learner) : nothing}</div>
      <div class="giza-stack">${records(page, learner)}${leaving(page, learner)}</div></div>`;
  return html`<section><h2>One child</h2>${columns}${page.said(SECTION)}
    ${changes.length ? undoList(page, changes) : nothing}</section>`;
}

function choose(page: Page, changes: Chosen): void {
  page.chosen = { ...page.chosen, ...changes };
  page.edit({});
}

/** A list that is being edited is dropped, or saving it would undo the change. */
async function change(page: Page, request: TeacherRequest): Promise<void> {
  if (!(await page.act(SECTION, request))) return;
  [page.chosen, page.reading] = [{ learner: page.chosen.learner }, null];
  page.draft = { ...page.draft, list: undefined, asking: undefined };
  page.draw();
}

function details(page: Page, { id: child, language, level }: Row): TemplateResult {
  const { name = "" } = page.chosen;
  const rename = (): unknown => change(page, { type: "rename", child, to: name });
  const setLanguage = (code: string): unknown =>
    page.act(SECTION, { type: "set_language", child, language: code || null });
  const setLevel = (key: string): unknown =>
    page.act(SECTION, { type: "set_level", child, level: key || null });
  const print = (): unknown =>
    deliver(page, SECTION, { type: "print_for_families", learner: child });
  const usual = page.view.assignment;
  const unset =
    usual.check && !usual.level && !usual.facts.length ? "Set by the checks" : "The lesson's";
  return html`${menu("Own level", level ?? "", [["", unset], ...page.view.choices.levels], setLevel)}
    ${menu("Own language", language ?? "", [["", "The lesson's"], ...page.view.choices.languages], setLanguage)}
    <div class="giza-row">${textBox("New name", name, (typed) => choose(page, { name: typed }), rename)}
      ${button("Rename", rename)}</div>
    <div class="giza-offers">${button("Print this child's page", print)}${afterPrinting(page, SECTION)}</div>`;
}

/** Each button shows only once there is a child to give the answers to. */
function records(page: Page, { id: learner, kind }: Row): TemplateResult {
  const turns: [string, string][] = JSON.parse(page.model.get("_turns"))[learner] ?? [];
  const { into = "", to = "", turn = "" } = page.chosen;
  const others = page.children.filter(({ id }) => id !== learner);
  const children: [string, string][] = others.map(({ id, name }) => [id, name]);
  const offer = (
    label: string,
    value: string,
    all: [string, string][],
    key: keyof Chosen,
  ): unknown => menu(label, value, [["", "Choose…"], ...all], (it) => choose(page, { [key]: it }));
  const merging = html`<div class="giza-row">${offer("Merge into", into, children, "into")}
    ${into ? button("Merge", () => change(page, { type: "merge", learner, into })) : nothing}</div>`;
  const moving = html`<div class="giza-row">${offer("Played by", to, children, "to")}
    ${to ? button("Move the turn", () => change(page, { type: "move_turn", learner, turn, to })) : nothing}</div>`;
  if (!others.length) return html``;
  return html`${kind === "nobody" ? nothing : merging}
    ${turns.length ? offer("Move a turn", turn, turns, "turn") : nothing}${turn ? moving : nothing}`;
}

function leaving(page: Page, { id: learner, name }: Row): TemplateResult {
  const asking = `erase ${learner}` as const;
  if (page.draft.asking !== asking) {
    return html`<div class="giza-offers">
      ${button("Take off the list", () => change(page, { type: "remove", learner }))}
      ${button("Erase…", () => page.edit({ asking }))}</div>`;
  }
  return eraseQuestion(page, learner, name);
}

function eraseQuestion(page: Page, learner: string, name: string): TemplateResult {
  return html`<div class="giza-offers giza-caution"><p>Erase <bdi>${name}</bdi>, with every answer that counts for them?
      This cannot be undone.</p>
    ${button("Keep", () => page.edit({ asking: undefined }), true)}
    ${button("Yes, erase for good", () => change(page, { type: "erase", learner }))}</div>`;
}

/** A child who is off the list can be erased from here. */
function undoList(page: Page, changes: Undoable[]): TemplateResult {
  const item = ({ kind, subject, label, text }: Undoable): TemplateResult => {
    const asking = `erase ${subject}` as const;
    if (page.draft.asking === asking) return html`<li>${eraseQuestion(page, subject, label)}</li>`;
    return html`<li>${button("Undo", () => change(page, { type: "undo", kind, subject }))}<span>${text}</span>
      ${kind === "remove" ? button("Erase…", () => page.edit({ asking })) : nothing}</li>`;
  };
  return html`<h3>Changes</h3><ul class="giza-changes" aria-label="Changes">${changes.map(item)}</ul>`;
}
