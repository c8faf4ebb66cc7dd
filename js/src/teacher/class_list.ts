/** The class list's box, the names read from it, and a proposal for her to check. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Columns, ListDraft, ListReading, PastedRow, WhoQuestion } from "../protocol";
import { button, chosenFiles, menu, textBox, tick, typedIn } from "./controls";
import { listOf, type Page } from "./page";

const [SECTION, PROPOSAL] = ["list", "proposal"];
const LONGEST_PASTE = 100_001;

export function classList(page: Page): TemplateResult {
  const { reading, list, children } = page;
  const text = list?.text ?? children.map(({ name }) => name).join("\n");
  const choose = async (event: Event): Promise<void> => {
    const [file] = await chosenFiles(event);
    const reply = file && (await page.act(SECTION, { type: "read_list_file", ...file }));
    if (!reply?.pasted) return;
    await page.readList(listOf(reply.pasted));
    if (reply.text) page.tell(SECTION, reply);
  };
  const names = reading?.names ?? (page.draft.list ? [] : text.split("\n").filter(Boolean));
  return html`<div class="giza-stack"><label class="giza-stack"><b>Class list</b>
      <textarea rows="7" aria-label="Class list" spellcheck="false" dir="auto" maxlength=${LONGEST_PASTE}
        placeholder="Type one name on each line, or paste from your register or a spreadsheet."
        .value=${live(text)} @input=${(event: Event) => page.readList(listOf(typedIn(event)))}></textarea></label>
    <label class="giza-quiet">Or choose a .csv or .xlsx file
      <input type="file" accept=".csv,.xlsx,.txt,.tsv" @change=${choose}></label>
    ${reading?.is_proposal ? nothing : shown(page, names)}${page.said(SECTION)}</div>`;
}

function shown(page: Page, names: string[]): TemplateResult {
  const { stay = [], join = [], leave = [], numbered = [], new_class } = page.reading ?? {};
  const line = (title: string, who: string[]): unknown =>
    who.length ? html`<p><b>${title} (${who.length}):</b> ${who.join(", ")}</p>` : nothing;
  const isUpdate = page.children.length && !new_class;
  return html`<p class="giza-quiet">Names the children will see: ${names.length}</p>
    <ul class="giza-shown" aria-label="Names the children will see"
      >${names.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ul>
    ${numbered.length ? html`<p class="giza-caution">Children may not know who ${numbered.join(" or ")} is. An initial is easier.</p>` : nothing}
    ${isUpdate ? [line("Stay", stay), line("Join", join), line("Leave", leave)] : nothing}`;
}

export function proposal(page: Page): unknown {
  const { reading, draft } = page;
  if (!reading?.is_proposal || !draft.list) return nothing;
  const change = (changes: Partial<ListDraft>): unknown =>
    page.draft.list && page.readList({ ...page.draft.list, ...changes });
  const drop = (): void => {
    page.reading = null;
    page.edit({ list: undefined });
  };
  const use = async (): Promise<void> => {
    const reply = page.list && (await page.act(PROPOSAL, { type: "use_list", draft: page.list }));
    if (!reply) return;
    drop();
    page.tell(SECTION, reply);
  };
  const list = draft.list;
  const ask = ({ row, name, choices }: WhoQuestion): TemplateResult =>
    menu(`Who is ${name}?`, list.answers[row] ?? "", [["", "Choose…"], ...choices], (id) =>
      change({ answers: { ...list.answers, [row]: id } }),
    );
  return html`<div class="giza-stack giza-proposal"><h3>Check the names</h3>
    ${reading.table.length ? table(reading, list, change) : nothing}
    ${reading.looks_like_another ? whichClass(page, reading, change) : nothing}
    ${reading.questions.map(ask)}${shown(page, reading.names)}
    <div class="giza-offers">${button("Use these names", use, true)}${button("Cancel", drop)}</div>
    ${page.said(PROPOSAL)}</div>`;
}

type Change = (changes: Partial<ListDraft>) => unknown;

function table(reading: ListReading, list: ListDraft, change: Change): TemplateResult {
  const { table: rows, columns, is_flat } = reading;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const example = rows.find((row) => row.is_ticked)?.cells ?? [];
  const choices = Array.from({ length: width }, (_, at): [string, string] => [
    `${at}`,
    `Column ${at + 1}: ${example[at] ?? ""}`,
  ]);
  const pick = (changes: Partial<Columns>): unknown =>
    change({ columns: { ...columns, ...changes }, names: {}, answers: {} });
  const surname = (at: string): unknown => pick({ surname: at ? Number(at) : null });
  const hasSurname = typeof columns.surname === "number";
  const draw = ({ cells, is_ticked, name }: PastedRow, at: number): TemplateResult => {
    const isUsed = (it: number): boolean => [columns.given, columns.surname].includes(it);
    const setTick = ({ target }: Event): unknown =>
      change({ ticks: { ...list.ticks, [at]: (target as HTMLInputElement).checked } });
    const setName = (event: Event): unknown =>
      change({
        names: { ...list.names, [at]: typedIn(event) },
        ticks: { ...list.ticks, [at]: true },
      });
    return html`<tr><td><input type="checkbox" aria-label="Use row ${at + 1}"
        .checked=${live(list.ticks[at] ?? is_ticked)} @change=${setTick}></td>
      <td><input type="text" aria-label="Name in row ${at + 1}" maxlength="60" dir="auto"
        .value=${live(list.names[at] ?? (is_ticked ? name : ""))} @input=${setName}></td>
      ${cells.map((cell, column) => html`<td ?data-used=${is_ticked && isUsed(column)}>${cell}</td>`)}</tr>`;
  };
  return html`<p>Only the names in the boxes are kept. The rest of what you pasted is not.</p>
    <div class="giza-offers">
      ${width > 1 ? menu("Name", `${columns.given}`, choices, (at) => pick({ given: Number(at), preferred: null })) : nothing}
      ${width > 1 ? menu("Surname", `${columns.surname ?? ""}`, [["", "No column of its own"], ...choices], surname) : nothing}
      ${hasSurname ? nothing : tick("The surname comes first", columns.is_surname_first, (is_surname_first) => pick({ is_surname_first }))}
      ${tick("Several children on a line", is_flat, (isOn) => change({ ...listOf(list.text), columns: null, is_flat: isOn }))}
    </div>
    <div class="giza-pasted" tabindex="0" role="group" aria-label="What you pasted"><table>
      <thead><tr><th>Use</th><th>Name</th><th colspan=${width}>What you pasted</th></tr></thead>
      <tbody>${rows.map(draw)}</tbody></table></div>`;
}

function whichClass(page: Page, { new_class }: ListReading, change: Change): TemplateResult {
  const typed = page.draft.list?.new_class;
  const isNew = typed !== "";
  const choices: [string, string][] = [
    ["new", "A new class"],
    ["same", `${page.view.class_name}, in place of its list`],
  ];
  return html`<p>Few of these names are in ${page.view.class_name}, so this looks like another class.</p>
    ${menu("Use them for", isNew ? "new" : "same", choices, (it) => change({ new_class: it === "new" ? null : "" }))}
    ${isNew ? textBox("Call it", typed ?? new_class, (name) => change({ new_class: name || " " })) : nothing}`;
}
