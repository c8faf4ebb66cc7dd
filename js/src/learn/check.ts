/** The daily check: one question at a time, in place of the cards. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { icon } from "../core/controls";
import type { Key } from "../core/keys";
import { isStandalonePage } from "../core/room";
import type { Ui } from "../core/ui";
import { msgid, t } from "../core/words";
import type { CheckView, Solution } from "../protocol";
import { scene } from "./scene";
import { listenButton } from "./speech";

/** A new screen takes no taps at first, or the second half of a double tap would answer it. */
const [PRAISE_MS, PAUSE_MS] = [900, 500];

export class Check {
  private typed = "";
  private shown?: CheckView;
  private screen = "";
  /** Undefined for the first question on this page, which the child may have seen before. */
  private askedAt?: number;
  private given: number | null = null;
  /** The question that was just answered right, which stays a moment with its answer. */
  private praised?: CheckView;
  private pause = 0;

  constructor(private readonly ui: Ui) {}

  get keys(): Key[] {
    const { ui } = this;
    const type = (digits: string): void => {
      this.typed = Number(digits) <= (ui.view.check?.largest ?? 0) ? digits : digits.slice(-1);
      ui.draw();
    };
    const digits = [..."0123456789"].map((it) => [it, () => type(`${Number(this.typed + it)}`)]);
    return [
      {
        listed: () => (ui.view.check ? ["0–9, Enter", msgid("Type an answer")] : undefined),
        presses: { ...Object.fromEntries(digits), Backspace: () => type(this.typed.slice(0, -1)) },
        applies: () => Boolean(ui.view.check && !ui.view.check.solution && !this.praised),
      },
      { presses: { Enter: () => this.answer(Number(this.typed)) }, applies: () => !!this.typed },
      {
        presses: { Enter: ({ repeat }) => repeat || this.next() },
        applies: () => Boolean(ui.view.check?.solution),
        outside: "button, a",
      },
    ];
  }

  /** Call it before every drawing. */
  follow(): void {
    const { check, learner } = this.ui.view;
    const screen = check ? `${learner?.name} ${check.question} ${Boolean(check.solution)}` : "";
    if (screen === this.screen) return;
    const [before, given] = [this.shown, this.given];
    [this.screen, this.shown, this.typed] = [screen, check ?? undefined, ""];
    clearTimeout(this.pause);
    [this.praised, this.pause, this.askedAt] = [undefined, 0, undefined];
    if (!check || !before) return;
    const wasRight = given !== null && this.ui.view.status.tone === "good";
    const wait = wasRight ? PRAISE_MS : PAUSE_MS;
    this.praised = wasRight ? before : undefined;
    this.askedAt = performance.now() + (wasRight ? wait : 0);
    this.pause = window.setTimeout(() => {
      if (this.praised) this.ui.dismissed = this.ui.view.status.serial;
      [this.praised, this.pause] = [undefined, 0];
      this.ui.draw();
    }, wait);
  }

  /** On a page of its own, a child can type without clicking first. */
  takeFocus(): void {
    const { ui } = this;
    const isFocusFree = isStandalonePage() && document.activeElement === document.body;
    if (ui.view.check && isFocusFree) ui.root.focus();
  }

  draw(view: CheckView): TemplateResult {
    const { ui } = this;
    const { done, left, solution } = view;
    const steps = Array.from(
      { length: done + left },
      (_, at) => html`<i ?data-done=${at < done}></i>`,
    );
    const name = ui.controller.tools ? nothing : html`<bdi>${ui.view.learner?.name}</bdi>`;
    const place = t(ui.scenery, "Question {number}", { number: done + 1 });
    return scene(
      ui,
      html`<div class="giza-steps">${name}<span role="img" aria-label=${place}>${steps}</span></div>
      <div class="giza-asked"><div aria-live="polite">${solution ? worked(solution) : this.sum(this.praised ?? view)}</div>
        ${this.praised ? html`<span class="giza-tick">${icon("tick")}</span>` : nothing}
        ${listenButton(ui)}</div>
      ${solution ? this.button(html`${icon("play")}${t(ui.scenery, "Next")}`, () => this.next(), "giza-go") : this.numbers(view)}`,
    );
  }

  private sum({ question }: CheckView): TemplateResult {
    const [before, after] = question.split("?");
    const filled = this.praised ? this.given : this.typed || nothing;
    return html`<div data-question>${before}<b data-filled=${filled} ?data-right=${this.praised}>?</b>${after}</div>
      <span class="giza-unseen">${this.typed}</span>`;
  }

  private numbers({ largest }: CheckView): TemplateResult {
    const { scenery } = this.ui;
    const key = (value: number): unknown => this.button(value, () => this.answer(value));
    const unsure = html`${icon("help")}${t(scenery, "I don't know")}`;
    const enter = html`${icon("tick")}${t(scenery, "OK")}`;
    return html`<div class="giza-numbers">${Array.from({ length: largest }, (_, at) => key(at + 1))}
      ${key(0)}${
        this.typed
          ? this.button(enter, () => this.answer(Number(this.typed)), "giza-go")
          : this.button(unsure, () => this.answer(null), "giza-unsure")
      }</div>`;
  }

  private button(label: unknown, action: () => void, kind = ""): TemplateResult {
    return html`<button type="button" class="giza-key ${kind}" aria-disabled=${this.pause > 0}
      @click=${({ detail }: MouseEvent) => this.pause || detail > 1 || action()}>${label}</button>`;
  }

  private answer(value: number | null): void {
    const { kernel, view } = this.ui;
    if (!view.check) return;
    if (!kernel.waiting) this.given = value; // Python takes only the first answer.
    const ms = this.askedAt === undefined ? null : Math.round(performance.now() - this.askedAt);
    kernel.send({ type: "answer", question: view.check.question, value, ms });
    this.typed = "";
  }

  private next(): void {
    this.ui.kernel.send({ type: "next_question" });
  }
}

/** The picture is the package's own drawing, never a user's text. */
function worked({ picture, facts }: Solution): TemplateResult {
  return html`<div class="giza-worked"><span>${unsafeHTML(picture)}</span>
    <div>${facts.map((fact) => html`<div>${fact}</div>`)}</div></div>`;
}
