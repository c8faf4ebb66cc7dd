/** Quiet sounds, made in the browser, for a player who has turned them on. */

import { focused } from "../core/focus";
import type { Ui } from "../core/ui";
import type { View } from "../protocol";
import { tableCards } from "./cards";

/** The pitch of each note, in hertz. */
const TUNES = { removal: [587, 880], turn: [392], refusal: [196], win: [523, 659, 784, 1047] };
const [NOTE_GAP, NOTE_LENGTH] = [0.08, 0.25];
const VOLUME = 0.06;

let audio: AudioContext | undefined;

/** Of two views of a board, only the one that is being played makes a sound. */
export function soundChange(ui: Ui, before: View): void {
  const { view } = ui;
  if (!view.aids?.has_sounds || view.game !== before.game || !focused(ui)) return;
  const { status, piles } = view.table;
  if (status === "won" && before.table.status !== "won") play(TUNES.win);
  else if (view.status.tone === "refusal" && view.status.serial !== before.status.serial)
    play(TUNES.refusal);
  else if (piles?.stock !== before.table.piles?.stock && view.table.share === before.table.share)
    play(TUNES.turn);
  else if (tableCards(view).length < tableCards(before).length || !before.aids?.has_sounds)
    play(TUNES.removal);
}

function play(pitches: number[]): void {
  audio ??= new AudioContext();
  audio.resume();
  for (const [place, frequency] of pitches.entries()) {
    const start = audio.currentTime + place * NOTE_GAP;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(VOLUME / 100, start + NOTE_LENGTH);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_LENGTH);
  }
}
