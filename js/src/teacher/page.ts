/** One view of the teacher's page: what Python published, and what she has not yet saved. */

import type { AnyModel } from "@anywidget/types";
import { html, nothing, type TemplateResult } from "lit-html";
import { isStandalonePage } from "../core/room";
import type {
  ListDraft,
  ListReading,
  Reply,
  Row,
  SavedAssignment,
  TeacherRequest,
  TeacherView,
} from "../protocol";

export type TeacherTraits = { _view: string; _reply: string; _report: string; _turns: string };

type Draft = {
  list?: ListDraft;
  assignment?: SavedAssignment;
  address?: string;
  site?: string;
  /** What she is being asked to confirm or to name. */
  asking?: "end" | `erase ${string}` | "class name" | "new class";
  className?: string;
};

export type Chosen = { learner?: string; name?: string; into?: string; turn?: string; to?: string };

/** The page that was last printed, and the section that asked for it. */
export type Printed = { section: string; text: string; hasKey: boolean; isBlocked?: boolean };

const CHANGES = "change:_view change:_reply change:_report change:_turns";
const [CLASS_MS, IDLE_MS, SILENT_MS] = [1000, 10_000, 6000];

export class Page {
  view: TeacherView;
  draft: Draft = {};
  reading: ListReading | null = null;
  /** What is chosen and typed in the section for one child. */
  chosen: Chosen = {};
  printed?: Printed;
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
    model.on(CHANGES, heard);
    signal.addEventListener("abort", () => model.off(CHANGES, heard));
    this.keepFresh();
  }

  get children(): Row[] {
    return this.view.learners.filter(({ kind }) => kind === "listed");
  }

  /** A class with no list yet is offered the names that children have typed on boards. */
  get list(): ListDraft | undefined {
    const typed = this.children.length
      ? []
      : this.view.learners.filter((it) => it.kind === "unlisted");
    const text = typed.map(({ name }) => name).join("\n");
    return this.draft.list ?? (text ? listOf(text) : undefined);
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
    if (!(await this.act(section, request))) {
      if (this.list && !this.reading) this.readList(this.list); // It may need her to confirm it.
      return false;
    }
    [this.draft, this.reading] = [{ address: this.draft.address }, null];
    this.draw();
    return true;
  }

  /** Ask Python what a list means. Only the answer for the latest draft is shown. */
  async readList(list: ListDraft): Promise<void> {
    this.edit({ list });
    const reply = await this.ask({ type: "read_list", draft: list });
    if (this.draft.list !== list) return;
    this.reading = reply.reading ?? null;
    if (reply.text) this.tell("list", reply);
    else this.draw();
  }

  /** Show a reply in a section. */
  tell(section: string, { text, tone }: Reply): void {
    this.notice = { section, text, tone };
    this.draw();
  }

  said(section: string): TemplateResult {
    const notice = this.notice?.section === section ? this.notice : null;
    const text = this.busy === section ? "One moment…" : notice?.text;
    return html`<p class="giza-said" role="status" data-tone=${notice?.tone ?? nothing}>${text}</p>`;
  }

  private heard(): void {
    const { folder } = this.view;
    this.view = JSON.parse(this.model.get("_view"));
    if (this.view.folder !== folder) [this.draft, this.reading, this.chosen] = [{}, null, {}];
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
      if (!document.hidden && (this.view.link || this.view.is_reading || waited >= IDLE_MS)) {
        const reply = await this.ask({ type: "refresh" });
        if (reply.text) this.tell("set-up", reply);
        waited = 0;
      }
      // Each refresh does a slice of the report. Her own requests come first.
      const isHurried = this.view.is_reading && !this.busy && !document.hidden;
      await new Promise((go) => setTimeout(go, isHurried ? 0 : CLASS_MS));
    }
  }

  private complain(): void {
    this.trouble = isStandalonePage()
      ? "This page is not getting answers. Check that Giza is still running."
      : "The kernel is not answering. Wait for any cell that is running, or run this cell again.";
    this.draw();
  }
}

export function listOf(text: string): ListDraft {
  return { text, ticks: {}, names: {}, answers: {} };
}
