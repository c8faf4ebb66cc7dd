/** One view of the teacher's page: what Python published, and what she has not yet saved. */

import type { AnyModel } from "@anywidget/types";
import { html, nothing, type TemplateResult } from "lit-html";
import { isStandalonePage } from "../core/room";
import type { ListReading, Reply, SavedAssignment, TeacherRequest, TeacherView } from "../protocol";

export type TeacherTraits = { _view: string; _reply: string; _report: string };

type Draft = {
  names?: string;
  assignment?: SavedAssignment;
  address?: string;
  site?: string;
  isEnding?: boolean;
};

const [CLASS_MS, IDLE_MS, SILENT_MS] = [1000, 10_000, 6000];

export class Page {
  view: TeacherView;
  draft: Draft = {};
  reading: ListReading | null = null;
  /** The learner who is chosen for a new name or language. */
  chosen = { name: "", to: "" };
  /** What is wrong with the connection. */
  trouble = "";
  /** The section whose request is unanswered. */
  busy = "";
  private notice: { section: string; text: string; tone: Reply["tone"] } | null = null;
  private readonly sender = Math.random().toString(36).slice(2, 10);
  private readonly awaited = new Map<number, (reply: Reply) => void>();
  private sent = 0;
  private lastAsked = "";

  constructor(
    readonly model: AnyModel<TeacherTraits>,
    readonly root: HTMLElement,
    readonly draw: () => void,
    private readonly signal: AbortSignal,
  ) {
    this.view = JSON.parse(model.get("_view"));
    const heard = (): void => this.heard();
    model.on("change:_view change:_reply change:_report", heard);
    signal.addEventListener("abort", () =>
      model.off("change:_view change:_reply change:_report", heard),
    );
    this.keepFresh();
  }

  get names(): string {
    const listed = this.view.learners.filter(({ is_listed }) => is_listed);
    return this.draft.names ?? listed.map(({ name }) => name).join("\n");
  }

  get assignment(): SavedAssignment {
    return this.draft.assignment ?? this.view.assignment;
  }

  edit(changes: Draft): void {
    this.draft = { ...this.draft, ...changes };
    this.notice = null;
    this.draw();
  }

  ask(request: TeacherRequest): Promise<Reply> {
    const id = ++this.sent;
    const timer = setTimeout(() => this.complain(), SILENT_MS);
    return new Promise<Reply>((answered) => {
      this.awaited.set(id, answered);
      try {
        this.model.send({ ...request, sender: this.sender, id });
      } catch {
        this.complain();
      }
    }).finally(() => clearTimeout(timer));
  }

  /** Ask in turn, and show the answers in the section that asked. Undefined if one is refused. */
  async act(section: string, ...requests: TeacherRequest[]): Promise<Reply | undefined> {
    const asked = JSON.stringify(requests);
    if (this.busy && asked === this.lastAsked) return; // A second press must not do it twice.
    [this.busy, this.lastAsked, this.notice] = [section, asked, null];
    this.draw();
    const replies: Reply[] = [];
    for (const request of requests) replies.push(await this.ask(request));
    const tone = replies.some((it) => it.tone === "refusal") ? "refusal" : "good";
    this.notice = { section, text: replies.map(({ text }) => text).join("\n"), tone };
    if (asked === this.lastAsked) this.busy = "";
    this.draw();
    return tone === "good" ? replies.at(-1) : undefined;
  }

  /** As `act`, for a request that saves the list and the lesson. */
  async save(section: string, request: TeacherRequest): Promise<boolean> {
    if (!(await this.act(section, request))) return false;
    [this.draft, this.reading] = [{ address: this.draft.address }, null];
    this.draw();
    return true;
  }

  said(section: string): TemplateResult {
    const notice = this.notice?.section === section ? this.notice : null;
    const text = this.busy === section ? "One moment…" : notice?.text;
    return html`<p class="giza-said" role="status" data-tone=${notice?.tone ?? nothing}>${text}</p>`;
  }

  private heard(): void {
    this.view = JSON.parse(this.model.get("_view"));
    const reply: Reply = JSON.parse(this.model.get("_reply"));
    if (reply.sender === this.sender) {
      this.awaited.get(reply.id)?.(reply);
      this.awaited.delete(reply.id);
    }
    this.trouble = "";
    this.draw();
  }

  private async keepFresh(): Promise<void> {
    for (let waited = IDLE_MS; !this.signal.aborted; waited += CLASS_MS) {
      if (!document.hidden && (this.view.link || waited >= IDLE_MS)) {
        const { text, tone } = await this.ask({ type: "refresh" });
        if (text) this.notice = { section: "set-up", text, tone };
        if (text) this.draw();
        waited = 0;
      }
      await new Promise((go) => setTimeout(go, CLASS_MS));
    }
  }

  private complain(): void {
    this.trouble = isStandalonePage()
      ? "This page is not getting answers. Check that giza classroom is still running."
      : "The kernel is not answering. Wait for any cell that is running, or run this cell again.";
    this.draw();
  }
}

export function button(label: string, action: () => unknown, isPrimary = false): TemplateResult {
  return html`<button type="button" class="giza-button ${isPrimary ? "giza-primary" : ""}"
    @click=${({ detail }: MouseEvent) => detail > 1 || action()}>${label}</button>`;
}

export function menu(
  label: string,
  value: string,
  choices: [value: string, words: string][],
  choose: (value: string) => void,
): TemplateResult {
  const option = ([each, words]: [string, string]): TemplateResult =>
    html`<option value=${each} .selected=${each === value}>${words}</option>`;
  return html`<label class="giza-field"><span>${label}</span>
    <select aria-label=${label} @change=${(event: Event) => choose(typedIn(event))}
      >${choices.map(option)}</select></label>`;
}

export function typedIn({ target }: Event): string {
  return (target as HTMLInputElement).value;
}
