/** One learner's name and language. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, menu, type Page, typedIn } from "./page";

const SECTION = "learners";

export function learners(page: Page): unknown {
  const { learners: all, choices } = page.view;
  const learner = all.find(({ name }) => name === page.chosen.name) ?? all[0];
  if (!learner) return nothing;
  const { name, language, is_listed } = learner;
  const { to } = page.chosen;
  const choose = (chosen: Page["chosen"]): void => {
    page.chosen = chosen;
    page.edit({});
  };
  const other = all.find(
    (it) => it !== learner && it.name.toLowerCase() === to.trim().toLowerCase(),
  );
  const rename = async (): Promise<void> => {
    if (!(await page.act(SECTION, { type: "rename", name, to }))) return;
    page.chosen = { name: other?.name ?? to.trim(), to: "" };
    page.draft.names = undefined; // or saving it would bring the old name back
    page.draw();
  };
  const languages = new Map(choices.languages);
  const people = all.map((it): [string, string] => {
    const note = it.is_listed ? languages.get(it.language ?? "") : "not on the list";
    return [it.name, note ? `${it.name} (${note})` : it.name];
  });
  const setLanguage = (code: string): unknown =>
    page.act(SECTION, { type: "set_language", name, language: code || null });
  const warning = `Their answers will be joined to ${other?.name}'s. This page cannot undo that.`;
  return html`<section><h2>One child: language, rename or merge</h2><div class="giza-columns">
    <div class="giza-stack">${menu("Child", name, people, (next) => choose({ name: next, to: "" }))}
      ${is_listed ? menu("Own language", language ?? "", [["", "The lesson's"], ...languages], setLanguage) : nothing}
    </div>
    <div class="giza-stack"><div class="giza-row"><label class="giza-field"><span>New name</span>
        <input maxlength="60" dir="auto" autocomplete="off" .value=${live(to)}
          @keydown=${({ key }: KeyboardEvent) => key === "Enter" && !other && rename()}
          @input=${(event: Event) => choose({ name, to: typedIn(event) })}></label>
        ${button(other ? "Merge" : "Rename", rename)}</div>
      <p class="giza-quiet">${other ? warning : "To merge two learners, type the other's name."}</p>
    </div></div>${page.said(SECTION)}</section>`;
}
