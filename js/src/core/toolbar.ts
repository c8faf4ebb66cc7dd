/** The toolbar: Games, the mode's buttons, Full screen and the sheets. What does not fit is under More. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Icon, tool } from "./controls";
import { isFullScreen, toggleFullScreen } from "./full_screen";
import { toggleSheet } from "./sheets";
import { ask, find, type Ui } from "./ui";
import { msgid, t } from "./words";

export const MORE = msgid("More");
/** By their icons. The last of these is the first to go under More. */
const MOST_NEEDED: Icon[] = [
  ...(["games", "plus", "undo", "expand", "shrink", "hint"] as const),
  ...(["help", "solve", "restart", "redo", "options"] as const),
];

type Entry = { label: string; icon: Icon; draw: () => TemplateResult };

function entries(ui: Ui): Entry[][] {
  const { scenery, view, sheet } = ui;
  const entry = (phrase: string, icon: Icon, action: () => void, state: object): Entry => {
    const label = t(scenery, phrase);
    return { label, icon, draw: () => tool(label, icon, action, state) };
  };
  const opens = (phrase: string, which: Icon): Entry =>
    entry(phrase, which, () => toggleSheet(ui, which), { expanded: sheet === which });
  const { groups, options_title } = scenery.toolbar;
  const sends = groups.map((group) =>
    group.map(({ label, icon, request, needs }) => {
      const send = (): void => {
        if (ui.sheet === "games") toggleSheet(ui, "games");
        ask(ui, request);
      };
      return entry(label, icon, send, { enabled: !needs || view.table[needs] });
    }),
  );
  const pressed = isFullScreen(ui);
  const fill = (): void => toggleFullScreen(ui);
  const last = [
    entry(msgid("Full screen"), pressed ? "shrink" : "expand", fill, { pressed }),
    ...(options_title ? [opens(options_title, "options")] : []),
    opens(msgid("Help"), "help"),
  ];
  return [...(view.chooser ? [[opens(msgid("Games"), "games")]] : []), ...sends, last];
}

/** The most needed first. */
export function labelsOf(ui: Ui): string[] {
  const need = ({ icon }: Entry): number => MOST_NEEDED.indexOf(icon);
  const sorted = entries(ui)
    .flat()
    .sort((one, other) => need(one) - need(other));
  return sorted.map(({ label }) => label);
}

/** `hidden` has the labels of the buttons that go under More. */
export function toolbar(ui: Ui, hidden: string[]): unknown {
  const { table, chooser } = ui.view;
  const shown = [
    ...[ui.scenery, ui.sheet, isFullScreen(ui), table.can_undo, table.can_redo],
    ...[!chooser, hidden.length, ui.isMoreOpen],
  ];
  return html`<div class="giza-toolbar">${guard(shown, () => buttons(ui, hidden))}${ui.controller.tools?.()}</div>`;
}

function buttons(ui: Ui, hidden: string[]): TemplateResult {
  const groups = entries(ui);
  const drawn = (group: Entry[], areHidden: boolean): TemplateResult[] =>
    group.filter(({ label }) => hidden.includes(label) === areHidden).map(({ draw }) => draw());
  const gap = (at: number): unknown =>
    at
      ? html`<span class=${at === groups.length - 1 ? "giza-spacer" : "giza-divider"}></span>`
      : nothing;
  const toggle = (): void => showMore(ui, !ui.isMoreOpen);
  const more = html`${tool(t(ui.scenery, MORE), "more", toggle, { expanded: ui.isMoreOpen })}
    ${ui.isMoreOpen ? html`<div class="giza-more">${drawn(groups.flat(), true)}</div>` : nothing}`;
  return html`${groups.map((group, at) => [gap(at), drawn(group, false)])}${hidden.length ? more : nothing}`;
}

export function showMore(ui: Ui, isOpen: boolean): void {
  if (find(ui, ".giza-more :focus"))
    find(ui, '.giza-toolbar > [aria-expanded="true"]:last-of-type')?.focus();
  ui.isMoreOpen = isOpen;
  ui.draw();
}

/** The list closes at any other click, once that click has been handled. */
export function closeMoreOnClick(ui: Ui): void {
  let wasOpen = false;
  const note = (): void => {
    wasOpen = ui.isMoreOpen;
  };
  ui.root.addEventListener("click", note, { signal: ui.signal, capture: true });
  ui.root.addEventListener("click", () => wasOpen && showMore(ui, false), { signal: ui.signal });
}
