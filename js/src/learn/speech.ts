/** Reading aloud. A voice that is not on this device would send the words elsewhere. */

import { nothing } from "lit-html";
import { tool } from "../core/controls";
import { focused } from "../core/focus";
import { isStandalonePage } from "../core/room";
import type { Ui } from "../core/ui";
import { t } from "../core/words";
import { rankOf } from "../table/cards";

export function speech(ui: Ui, signal: AbortSignal): { sayNews(): void; sayPick(): void } {
  let [spokenSerial, lastPicked] = [0, ui.picked];
  const sayNews = (): void => {
    const { speech, status } = ui.view;
    // A notebook may hold several boards, and only the one in use should talk.
    if (!speech || spokenSerial === status.serial || !(isStandalonePage() || focused(ui))) return;
    if (speak(ui, speech)) spokenSerial = status.serial;
  };
  const onVoices = (): void => {
    ui.draw();
    sayNews();
  };
  window.speechSynthesis?.addEventListener?.("voiceschanged", onVoices, { signal });
  signal.addEventListener("abort", () => spokenSerial && speechSynthesis.cancel());
  return {
    sayNews,
    sayPick() {
      if (ui.picked && ui.picked !== lastPicked && !ui.isPickedByHelp) speak(ui, question(ui));
      lastPicked = ui.picked;
    },
  };
}

/** False if the lesson is silent, or the device has no voice of its own for the language. */
export function speak(ui: Ui, text: string): boolean {
  const voice = localVoice(ui);
  if (!voice) return false;
  const { scenery } = ui;
  const signs: Record<string, string> = {
    "+": t(scenery, "plus"),
    "=": t(scenery, "makes"),
    "?": t(scenery, "how many"),
  };
  const words = text.replace(/ [+=]| \?(?= =)/g, (sign) => ` ${signs[sign.trim()]}`);
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
  return true;
}

export function listenButton(ui: Ui): unknown {
  if (!localVoice(ui)) return nothing;
  const again = (): unknown => {
    const repeatsMessage = !ui.picked || ui.picked === ui.view.help?.asking?.card;
    return speak(ui, `${repeatsMessage ? ui.view.speech : ""} ${question(ui)}`.trim());
  };
  return tool(t(ui.scenery, "Listen"), "speaker", again, { iconOnly: true });
}

function question({ scenery, picked }: Ui): string {
  return picked ? rankOf(scenery, picked).question : "";
}

function localVoice({ view, scenery }: Ui): SpeechSynthesisVoice | undefined {
  const languageOf = (code: string): string => code.toLowerCase().split(/[-_]/)[0] ?? "";
  const voices = (view.speech && window.speechSynthesis?.getVoices()) || [];
  const own = voices.filter(
    (it) => it.localService && languageOf(it.lang) === languageOf(scenery.language),
  );
  return own.find((it) => it.default) ?? own.find((it) => it.lang === navigator.language) ?? own[0];
}
