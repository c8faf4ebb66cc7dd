/** The daily check: one question at a time, in place of the cards. */

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { icon } from "../core/controls";
import { focused } from "../core/focus";
import type { Key } from "../core/keys";
import { isStandalonePage } from "../core/room";
import type { Ui } from "../core/ui";
import { msgid, t } from "../core/words";
import type { CheckView, Solution } from "../protocol";
import { scene } from "./scene";
import { listenButton } from "./speech";

const [DOUBLE_TAP_MS, SAME_SPOT_PX] = [400, 12];

export class Check {
  private typed = "";
  private question = "";
  private askedAt = 0;
  private lastTap?: MouseEvent;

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
        applies: () => Boolean(ui.view.check && !ui.view.check.solution),
      },
      { presses: { Enter: () => this.answer(Number(this.typed)) }, applies: () => !!this.typed },
      {
        presses: { Enter: ({ repeat }) => repeat || this.next() },
        applies: () => Boolean(ui.view.check?.solution),
        outside: "button, a",
      },
    ];
  }

  /** The time of an answer runs from when its question is first drawn. */
  beforeDraw(): void {
    const { check, learner } = this.ui.view;
    const question = check ? `${learner?.name} ${check.question}` : "";
    if (question === this.question) return;
    [this.question, this.typed, this.askedAt] = [question, "", performance.now()];
  }

  /** On a page of its own, a child can type without clicking first. */
  takeFocus(): void {
    const { ui } = this;
    if (ui.view.check && isStandalonePage() && !focused(ui)) ui.root.focus();
  }

  draw(view: CheckView): TemplateResult {
    const { ui } = this;
    const { done, left, solution } = view;
    const steps = Array.from(
      { length: done + left },
      (_, at) => html`<i ?data-done=${at < done}></i>`,
    );
    const wasRight = ui.view.status.tone === "good";
    const place = t(ui.scenery, "Question {number}", { number: done + 1 });
    return scene(
      ui,
      html`<div class="giza-steps" role="img" aria-label=${place}>${steps}</div>
      <div class="giza-asked"><div aria-live="polite">${solution ? worked(solution) : this.sum(view)}</div>
        ${wasRight ? keyed(done, html`<span class="giza-tick">${icon("tick")}</span>`) : nothing}
        ${listenButton(ui)}</div>
      ${solution ? this.button(html`${icon("play")}${t(ui.scenery, "Next")}`, () => this.next(), "giza-go") : this.numbers(view)}`,
    );
  }

  private sum({ question }: CheckView): TemplateResult {
    const [before, after] = question.split("?");
    return html`<div data-question>${before}<b ?data-typed=${this.typed}>${this.typed || "?"}</b>${after}</div>`;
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

  /** The second half of a double tap would answer the next question, or skip a picture. */
  private button(label: unknown, action: () => void, kind = ""): TemplateResult {
    const tap = (event: MouseEvent): void => {
      const last = this.lastTap;
      this.lastTap = event;
      const isDouble =
        last &&
        event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(event.x - last.x, event.y - last.y) < SAME_SPOT_PX &&
        matchMedia("(pointer: coarse)").matches;
      if (event.detail < 2 && !(event.detail && isDouble)) action();
    };
    return html`<button type="button" class="giza-key ${kind}" @click=${tap}>${label}</button>`;
  }

  private answer(value: number | null): void {
    const [question, ms] = [this.ui.view.check?.question, performance.now() - this.askedAt];
    if (question) this.ui.kernel.send({ type: "answer", question, value, ms: Math.round(ms) });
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
