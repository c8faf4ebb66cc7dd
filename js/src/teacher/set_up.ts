/** The class list, the lesson, and the button that starts the class. */

import { html, nothing, type TemplateResult } from "lit-html";
import { reveal } from "../core/ui";
import type { SavedAssignment } from "../protocol";
import { classList, proposal } from "./class_list";
import { button, menu, tick } from "./controls";
import type { Page } from "./page";
import { afterPrinting, deliver } from "./report";

const SECTION = "set-up";
const FLUENT_SECONDS = [3, 4, 6, 8, 10, 12, 15];
const [OWN_LEVEL, FACTS] = ["", "facts"];

export function setUp(page: Page): TemplateResult {
  const { list: draft, assignment, view } = page;
  const address = page.draft.address ?? view.address;
  const start = async (): Promise<void> => {
    const hasStarted = await page.save(SECTION, { type: "start", draft, assignment, address });
    if (hasStarted) reveal(page.root.querySelector(".giza-invitation"));
  };
  const isReady = !page.reading?.is_proposal;
  const save = (): unknown => page.save(SECTION, { type: "save", draft, assignment });
  const sheet = (): unknown => deliver(page, SECTION, { type: "print_sheet", assignment });
  const sharing = menu("Who can join", address, view.choices.addresses, (to) =>
    page.edit({ address: to }),
  );
  return html`<section><h2>${view.link ? "Change the lesson" : "Set up the class"}</h2>
    <div class="giza-columns">${classList(page)}<div class="giza-stack">${lesson(page, (to) => page.edit({ assignment: to }))}
      ${view.link ? nothing : sharing}
      <div class="giza-offers">${view.link ? nothing : button("Start the class", start, isReady)}
        ${button(view.link ? "Save changes" : "Save for later", save, Boolean(view.link) && isReady)}
        ${button("Print a worksheet", sheet)}${afterPrinting(page, SECTION)}</div>
      ${page.said(SECTION)}</div></div>${proposal(page)}</section>`;
}

/** A family's settings are saved as they are changed. */
export function settings(page: Page): TemplateResult {
  const save = (assignment: SavedAssignment): void => {
    page.edit({ assignment });
    page.save(SECTION, { type: "save", draft: null, assignment });
  };
  const sheet = (): unknown =>
    deliver(page, SECTION, { type: "print_sheet", assignment: page.assignment });
  return html`<section><h2>Settings</h2><div class="giza-columns"><div class="giza-stack">${lesson(page, save)}
    <div class="giza-offers">${button("Print a worksheet", sheet)}${afterPrinting(page, SECTION)}</div>
    ${page.said(SECTION)}</div></div></section>`;
}

function lesson(page: Page, set: (assignment: SavedAssignment) => void): TemplateResult {
  const { assignment, view } = page;
  const change = (changes: Partial<SavedAssignment>): void => set({ ...assignment, ...changes });
  const kinds: [string, string][] = [
    [OWN_LEVEL, "Each child's own level"],
    ...view.choices.levels,
    [FACTS, "Facts that I choose"],
  ];
  const choose = (kind: string): void =>
    change(
      kind === FACTS
        ? { level: null, facts: view.choices.facts[0]?.slice(-2) }
        : { level: kind || null, facts: [] },
    );
  const seconds = new Set([...FLUENT_SECONDS, assignment.fluent_seconds]);
  const times = [...seconds].map((it): [string, string] => [`${it}`, `${it} seconds`]);
  const hasFacts = assignment.facts.length > 0;
  return html`${menu("Lesson", hasFacts ? FACTS : (assignment.level ?? OWN_LEVEL), kinds, choose)}
    ${hasFacts ? view.choices.facts.map((row) => facts(row, assignment.facts, change)) : nothing}
    ${menu("Language", assignment.language, view.choices.languages, (language) => change({ language }))}
    ${tick("Read the prompts aloud", assignment.speak, (speak) => change({ speak }))}
    ${tick("Show dots on the cards", assignment.dots, (dots) => change({ dots }))}
    ${tick("Start each day with a check", assignment.check, (check) => change({ check }))}
    ${assignment.check ? menu("Fluent within", `${assignment.fluent_seconds}`, times, (it) => change({ fluent_seconds: Number(it) })) : nothing}`;
}

/** A deck cannot mix tens and thirteens, so a tick in one row clears the other. */
function facts(
  row: number[][],
  ticked: number[][],
  change: (changes: Partial<SavedAssignment>) => void,
): TemplateResult {
  const isTicked = (fact: number[]): boolean => ticked.some((each) => `${each}` === `${fact}`);
  const toggle = (fact: number[], isOn: boolean): void => {
    const chosen = row.filter((each) => (each === fact ? isOn : isTicked(each)));
    change({ facts: chosen.length ? chosen : ticked });
  };
  const title = `Make ${row[0]?.reduce((low, high) => low + high)}`;
  return html`<div class="giza-facts" role="group" aria-label=${title}><span>${title}</span>
    ${row.map((fact) => tick(fact.join(" + "), isTicked(fact), (isOn) => toggle(fact, isOn)))}</div>`;
}
