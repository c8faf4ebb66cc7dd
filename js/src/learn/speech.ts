/** Reading aloud. A voice that is not on this device would send the words elsewhere. */

import { nothing } from "lit-html";
import { tool } from "../core/controls";
import { focused } from "../core/focus";
import { isStandalonePage } from "../core/room";
import type { Ui } from "../core/ui";
import { t } from "../core/words";
import { rankOf } from "../table/cards";

/** Apple's joke and robot voices, which Safari lists among the rest. */
const ODD_VOICE =
  /eloquence|\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

let isSpeechAllowed = false;

/** Call it inside a tap. An iPad drops all speech until one utterance has started in one. */
export function allowSpeech(language: string): void {
  const voice = !isSpeechAllowed && localVoice(language);
  if (!voice) return;
  isSpeechAllowed = true;
  utter("", voice);
}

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
  for (const event of ["click", "keydown"]) {
    const allow = (): unknown => ui.view.speech && allowSpeech(ui.scenery.language);
    ui.root.addEventListener(event, allow, { signal, capture: true });
  }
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
  const voice = voiceFor(ui);
  if (!voice) return false;
  const { scenery } = ui;
  const signs: Record<string, string> = {
    "+": t(scenery, "plus"),
    "=": t(scenery, "makes"),
    "−": t(scenery, "take away"),
    "?": t(scenery, "how many"),
  };
  // A question mark is a missing number only beside a sign.
  const words = text.replace(/= \?|\?(?= [+=])|[+=−]/g, (found) =>
    found.replace(/\S/g, (sign) => signs[sign] ?? sign),
  );
  speechSynthesis.cancel();
  utter(words, voice);
  return true;
}

function utter(words: string, voice: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(words);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}

export function listenButton(ui: Ui): unknown {
  if (!voiceFor(ui)) return nothing;
  const again = (): unknown => {
    const repeatsMessage = !ui.picked || ui.picked === ui.view.help?.asking?.card;
    return speak(ui, `${repeatsMessage ? ui.view.speech : ""} ${question(ui)}`.trim());
  };
  return tool(t(ui.scenery, "Listen"), "speaker", again, { iconOnly: true });
}

function question({ scenery, picked }: Ui): string {
  return picked ? rankOf(scenery, picked).question : "";
}

function voiceFor({ view, scenery }: Ui): SpeechSynthesisVoice | undefined {
  return view.speech ? localVoice(scenery.language) : undefined;
}

function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const languageOf = (code: string): string => code.toLowerCase().split(/[-_]/)[0] ?? "";
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter(
    (it) => it.localService && languageOf(it.lang) === languageOf(language),
  );
  // Safari marks every voice as the default, and then the mark says nothing.
  const isMarkTrue =
    voices.some((it) => !it.default) && own.filter((it) => it.default).length === 1;
  const merit = (it: SpeechSynthesisVoice): number =>
    4 * Number(isMarkTrue && it.default) +
    2 * Number(!ODD_VOICE.test(`${it.name} ${it.voiceURI}`)) +
    Number(it.lang === navigator.language);
  return own.sort((one, other) => merit(other) - merit(one))[0];
}
