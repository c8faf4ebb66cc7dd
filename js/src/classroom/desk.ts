/** The child's page: the names to tap, and then that child's board. */

import "../core/styles.css";
import "../table/styles.css";
import "../learn/styles.css";
import "./banner.css";
import "./styles.css";
import type { AnyModel } from "@anywidget/types";
import { html, nothing, render, type TemplateResult } from "lit-html";
import { showBoard } from "../core/board";
import type { Controller } from "../core/controller";
import { icon, outline } from "../core/controls";
import type { Traits } from "../core/kernel";
import { followTheme } from "../core/theme";
import type { Ui } from "../core/ui";
import { msgid, t } from "../core/words";
import { allowSpeech } from "../learn/speech";
import type { Name } from "../protocol";
import { Connection, type DeskTraits } from "./connection";
import { classController } from "./controller";
import { grownUpsLink, newChild } from "./family";

/** What a page without a server adds. `warning` is a phrase, or empty. */
export type Offline = { handIn?(name?: string): void; warning(isBetweenTurns: boolean): string };

type Props = { model: AnyModel<DeskTraits>; el: HTMLElement; signal: AbortSignal };

const PERSON = "M12 3.5a4 4 0 1 0 .01 0M4.5 20.5a7.5 6 0 0 1 15 0";
const TRAY = "M12 3v12M7 10l5 5 5-5M4 15v5h16v-5";
const BACK = "M20 12H4M10 6l-6 6 6 6";
const [TINTS, LETTERS_ACROSS] = [6, 10.5];

export function showDesk({ model, el, signal }: Props, offline?: Offline): void {
  const [door, table] = [document.createElement("div"), document.createElement("div")];
  door.className = "giza-widget giza-door";
  table.className = "giza-desk";
  el.append(table);
  followTheme(door, signal);
  const onTap = (): unknown => connection.desk.speaks && allowSpeech(connection.desk.language);
  door.addEventListener("click", onTap, { signal });
  let board: AbortController | undefined;

  const draw = (): void => {
    const isSeated = connection.child !== null && connection.isSettled && !connection.desk.is_over;
    if (isSeated && !board) {
      board = new AbortController();
      const inClass = (ui: Ui, left: AbortSignal): Controller =>
        classController(ui, left, () => handOver(ui, connection, offline));
      showBoard(
        { model: boardsModel(connection), el: table, signal: board.signal },
        { class: inClass },
      );
    } else if (!isSeated) {
      board?.abort();
      board = undefined;
    }
    // Out of the page while a child plays, so that the board is its one ".giza-widget".
    if (isSeated) door.remove();
    else if (!door.isConnected) el.append(door);
    render(isSeated ? nothing : names(connection, offline), door);
    render(warning(connection, offline, isSeated), el);
    // The site's banners stay for a while, so the board and the names make room for them.
    const banner = offline && el.querySelector<HTMLElement>(".giza-banner");
    const inset = `0 0 ${banner?.offsetHeight ?? 0}px`;
    for (const view of [door, table]) view.style.setProperty("--giza-inset", inset);
    document.documentElement.lang = connection.desk.language.replace("_", "-");
  };
  const connection = new Connection(model, draw, signal);
  signal.addEventListener("abort", () => board?.abort());
  draw();
}

function boardsModel(connection: Connection): AnyModel<Traits> {
  const { model } = connection;
  const passed = {
    get: model.get.bind(model),
    on: model.on.bind(model),
    off: model.off.bind(model),
  };
  return {
    ...passed,
    send: (request: Record<string, unknown>) => connection.send(request),
  } as AnyModel<Traits>;
}

function handOver({ view }: Ui, connection: Connection, offline?: Offline): TemplateResult {
  return html`<bdi class="giza-who">${view.learner?.name}</bdi>${grownUpsLink(connection)}${handIn(connection, offline)}
    <button type="button" class="giza-button giza-primary giza-big" @click=${() => connection.choose(null)}
      >${outline(PERSON)}${t(connection.desk, "Next child")}</button>`;
}

function handIn(connection: Connection, offline?: Offline): unknown {
  if (!offline?.handIn) return nothing;
  const name = connection.desk.names.find(({ id }) => id === connection.child)?.name;
  return html`<button type="button" class="giza-button giza-big"
    @click=${() => offline.handIn?.(name)}>${outline(TRAY)}${t(connection.desk, "Hand in")}</button>`;
}

function names(connection: Connection, offline?: Offline): TemplateResult {
  const { desk, child, inUse } = connection;
  if (desk.is_over) return html`<h1 data-over>${t(desk, "The class has ended. Well done!")}</h1>`;
  if (inUse) return isThatYou(connection, inUse);
  const button = ({ id, name, is_playing: isPlaying }: Name): TemplateResult =>
    html`<button type="button" data-tint=${tintOf(name)} ?data-playing=${isPlaying}
      aria-busy=${id === child} aria-description=${isPlaying ? t(desk, "Playing now") : nothing}
      @click=${({ detail }: MouseEvent) => detail > 1 || connection.choose(id)}
      ><bdi style="font-size:${sizeOf(name)}em">${name}</bdi></button>`;
  const list = html`<h1>${outline(PERSON)}${t(desk, "Tap your name")}</h1>
    <div class="giza-names">${desk.names.map(button)}</div>`;
  if (!desk.is_at_home) return html`${list}${handIn(connection, offline)}`;
  return html`${desk.names.length ? list : nothing}${newChild(connection)}${grownUpsLink(connection)}`;
}

/** "No" comes first, since the likelier cause is a wrong tap. */
function isThatYou(connection: Connection, { id, name }: Name): TemplateResult {
  const { desk } = connection;
  const answer = (mark: unknown, words: string, choose: () => void): TemplateResult =>
    html`<button type="button" @click=${({ detail }: MouseEvent) => detail > 1 || choose()}
      >${mark}${words}</button>`;
  return html`<h1>${t(desk, "Are you {name}?", { name })}</h1>
    <p>${t(desk, "{name} is playing on another tablet.", { name })}</p>
    <div class="giza-names giza-answers">
      ${answer(outline(BACK), t(desk, "No, go back"), () => connection.choose(null))}
      ${answer(icon("tick"), t(desk, "Yes, play here"), () => connection.choose(id, "insist"))}</div>`;
}

/** So that no word has to be broken. */
function sizeOf(name: string): number {
  const longest = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return Math.max(0.65, Math.min(1, LETTERS_ACROSS / longest));
}

/** The same every day, so that a child who reads slowly can look for a colour first. */
function tintOf(name: string): number {
  return [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS;
}

/** A board has its own words for a slow connection. */
function warning(
  { desk, isSlow, model }: Connection,
  offline: Offline | undefined,
  isSeated: boolean,
): unknown {
  const isBetweenTurns = !isSeated || model.get("_slice_ending") !== "null";
  const slow = isSlow && !isSeated ? msgid("Wait a moment…") : offline?.warning(isBetweenTurns);
  const fast = desk.is_too_fast && msgid("Too fast! Those taps were not counted.");
  const phrase = desk.has_failed ? msgid("Please tell a grown-up.") : fast || slow;
  return phrase ? html`<div class="giza-banner" role="alert">${t(desk, phrase)}</div>` : nothing;
}
