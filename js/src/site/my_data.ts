/** "Save my data" and "Load my data", for a player and for a family. */

import { html, type TemplateResult } from "lit-html";
import { download } from "../core/download";
import type { Python } from "./python";

const LARGEST_FILE = 50e6;

export function today(): string {
  return new Date().toLocaleDateString("sv");
}

export class MyData {
  private said = "";

  /** `reopen` shows the page afresh, once a file has been loaded. */
  constructor(
    private readonly python: Python,
    private readonly reopen: () => void,
  ) {}

  section(draw: () => void): TemplateResult {
    const attempt = async (action: () => Promise<string>): Promise<void> => {
      this.said = await action().catch(({ message }: Error) => message);
      draw();
      document.querySelector(".giza-my-data [aria-live]")?.scrollIntoView({ block: "nearest" });
    };
    const choose = ({ target }: Event): void =>
      (target as Element).parentElement?.querySelector("input")?.click();
    const chosen = async ({ target }: Event): Promise<void> => {
      const picker = target as HTMLInputElement;
      const [file] = picker.files ?? [];
      if (file) await attempt(() => this.load(file));
      picker.value = "";
    };
    return html`<div class="giza-my-data">
      <p class="giza-note">Your games and stars are kept only in this browser. Safari clears them
        after a week without a visit, so save a copy now and then.</p>
      <div class="giza-offers">
        <button type="button" class="giza-button" @click=${() => attempt(() => this.save())}
          >Save my data</button>
        <button type="button" class="giza-button" @click=${choose}>Load my data</button>
        <input type="file" accept=".zip" hidden aria-label="The file to load" @change=${chosen}>
        <a href="../manual/index.html" target="_blank">Manual</a></div>
      <p class="giza-note" aria-live="polite">${this.said}</p></div>`;
  }

  private async save(): Promise<string> {
    const name = `giza ${today()}.zip`;
    download(name, await this.python.call<Uint8Array<ArrayBuffer>>("save_data"));
    return `Look for “${name}” among your downloads.`;
  }

  private async load(file: File): Promise<string> {
    if (file.size > LARGEST_FILE) return `${file.name} is too large: the limit is 50 MB.`;
    const data = new Uint8Array(await file.arrayBuffer());
    this.said = await this.python.call<string>("load_data", file.name, data);
    this.reopen();
    return this.said;
  }
}
