/** The site's game. It shows the table at once, and plays what was tapped when Python has started. */

import { html, nothing, render } from "lit-html";
import { stored } from "../classroom/outbox";
import { showBoard } from "../core/board";
import type { Modes } from "../core/controller";
import { toggleSheet } from "../core/sheets";
import type { Ui } from "../core/ui";
import { MODES } from "../modes";
import type { Request } from "../protocol";
import { MyData } from "./my_data";
import { mount, start } from "./page";
import { Model, type Python, type State } from "./python";

const LAST_VIEW = "giza-last-view";
/** It is kept with the view, since another build's view may have another shape. */
const VERSION = new URL(import.meta.url).search;
const CANNOT_KEEP =
  "This browser cannot keep your games. Before you leave, choose Options, and Save my data.";

/** A view, and the requests that were made on it while Python was starting. */
type Early = { state: State; requests: Request[] };

/** The view that Python is likely to open on: the last one shown, or else a new player's. */
function likelyView(): Early | undefined {
  const last = stored((storage) => JSON.parse(storage[LAST_VIEW]));
  const first = document.getElementById("first-view")?.textContent ?? "";
  if (!last) return { state: JSON.parse(first), requests: [] };
  if (last.version !== VERSION || JSON.parse(last.state._scenery).mode !== "play") return;
  const afresh = { _slice_game: "1", _slice_answered: "{}", _slice_is_searching: "false" };
  return { state: { ...last.state, ...afresh }, requests: last.requests };
}

function keepView(view: Early): void {
  stored((storage) => storage.setItem(LAST_VIEW, JSON.stringify({ version: VERSION, ...view })));
}

function tableIn({ _slice_game, _slice_layout, _slice_table }: State): string {
  const { states, piles, pile_cards } = JSON.parse(_slice_table as string);
  return JSON.stringify([_slice_game, _slice_layout, states, piles, pile_cards]);
}

function show(model: Model, myData: MyData): Ui {
  const modes: Modes = {};
  for (const [mode, makeController] of Object.entries(MODES)) {
    modes[mode] = (ui, signal) => {
      const controller = makeController(ui, signal);
      const data = ui.scenery.large_print ? undefined : () => myData.section(ui.draw);
      return { ...controller, options: () => ({ ...controller.options?.(), data }) };
    };
  }
  return showBoard({ model: model.as(), ...mount() }, modes);
}

function noteState({ state, isKept }: Python): void {
  if (isKept) keepView({ state, requests: [] });
  const warning = html`<div class="giza-banner" role="alert">${CANNOT_KEEP}</div>`;
  render(isKept ? nothing : warning, document.body);
}

start(async (python) => {
  // Options says what was loaded.
  const reopen = (): void => toggleSheet(show(python.newModel(), myData), "options");
  const myData: MyData = new MyData(python, reopen);
  const link = location.hash;
  python.onState = () => noteState(python);
  const opening = python.open("play", link);

  const likely = link ? undefined : likelyView();
  const requests: Request[] = [];
  const early = new Model({ ...likely?.state }, (request) => {
    requests.push(request as Request);
    if (likely) keepView({ state: likely.state, requests });
  });
  if (likely) {
    const { kernel } = show(early, myData);
    // These were tapped before a reload, and Python never heard of them.
    for (const request of likely.requests) kernel.send(request);
  }
  await opening;

  // A reload then goes on with the game, instead of following the link again.
  history.replaceState(null, "", location.pathname);
  // Taps on a table that turns out not to be the player's are dropped with that table.
  if (likely && tableIn(likely.state) === tableIn(python.state)) {
    python.connect(early);
    for (const request of requests) early.send(request);
  } else {
    show(python.newModel(), myData);
  }
});
