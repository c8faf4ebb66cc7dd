/** The site's game. It shows the table at once, and plays what was tapped when Python has started. */

import { html, nothing, render } from "lit-html";
import { stored } from "../classroom/outbox";
import { showBoard } from "../core/board";
import type { Modes } from "../core/controller";
import { MODES } from "../modes";
import { MyData } from "./my_data";
import { mount, start } from "./page";
import { Model, type Python, type State } from "./python";

const LAST_VIEW = "giza-last-view";
/** It is kept with the view, since another build's view may have another shape. */
const VERSION = new URL(import.meta.url).search;
const CANNOT_KEEP =
  "This browser cannot keep your games. Before you leave, choose Options, and Save my data.";

/** The view that Python is likely to open on: the last one shown, or else a new player's. */
function likelyState(): State | undefined {
  const last = stored((storage) => JSON.parse(storage[LAST_VIEW]));
  if (!last) return JSON.parse(document.getElementById("first-view")?.textContent ?? "");
  if (last.version !== VERSION || JSON.parse(last.state._scenery).mode !== "play") return;
  return { ...last.state, _slice_game: "1", _slice_answered: "{}", _slice_is_searching: "false" };
}

function tableIn({ _slice_game, _slice_layout, _slice_table }: State): string {
  const { states, piles, pile_cards } = JSON.parse(_slice_table as string);
  return JSON.stringify([_slice_game, _slice_layout, states, piles, pile_cards]);
}

/** `opensOptions` is for a board that follows a loaded file, since Options says what was loaded. */
function show(model: Model, myData: MyData, opensOptions = false): void {
  const modes: Modes = {};
  for (const [mode, makeController] of Object.entries(MODES)) {
    modes[mode] = (ui, signal) => {
      const controller = makeController(ui, signal);
      const data = ui.scenery.large_print ? undefined : () => myData.section(ui.draw);
      if (opensOptions) [ui.sheet, opensOptions] = ["options", false];
      return { ...controller, options: () => ({ ...controller.options?.(), data }) };
    };
  }
  showBoard({ model: model.as(), ...mount() }, modes);
}

function noteView({ state, isKept }: Python): void {
  const view = JSON.stringify({ version: VERSION, state });
  if (isKept) stored((storage) => storage.setItem(LAST_VIEW, view));
  const warning = html`<div class="giza-banner" role="alert">${CANNOT_KEEP}</div>`;
  render(isKept ? nothing : warning, document.body);
}

start(async (python) => {
  const myData: MyData = new MyData(python, () => show(python.newModel(), myData, true));
  const link = location.hash;
  python.onState = () => noteView(python);
  const opening = python.open("play", link);

  const likely = link ? undefined : likelyState();
  const taps: object[] = [];
  const early = likely && new Model({ ...likely }, (message) => taps.push(message));
  if (early) show(early, myData);
  await opening;

  // A reload then goes on with the game, instead of following the link again.
  history.replaceState(null, "", location.pathname);
  // Taps on a table that turns out not to be the player's are dropped with that table.
  if (early && tableIn(likely) === tableIn(python.state)) {
    python.connect(early);
    for (const message of taps) early.send(message);
  } else {
    show(python.newModel(), myData);
  }
});
