/** The site's game. It shows the table at once, and plays what was tapped when Python has started. */

import { stored } from "../classroom/outbox";
import { showBoard } from "../core/board";
import type { Modes } from "../core/controller";
import type { Traits } from "../core/kernel";
import type { Ui } from "../core/ui";
import { MODES } from "../modes";
import { MyData } from "./my_data";
import { main, mount, start } from "./page";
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

function isSameTable(one: State, other: State): boolean {
  const cardsIn = ({ _slice_game, _slice_layout, _slice_table }: State): string => {
    const { states, piles, pile_cards } = JSON.parse(_slice_table as string);
    return JSON.stringify([_slice_game, _slice_layout, states, piles, pile_cards]);
  };
  return cardsIn(one) === cardsIn(other);
}

async function open(python: Python): Promise<void> {
  const myData = new MyData(python, () => follow(showModel(newModel({ ...python.state }), true)));
  const warning = Object.assign(document.createElement("div"), { className: "giza-banner" });
  const modes: Modes = {};
  for (const [mode, makeController] of Object.entries(MODES)) {
    modes[mode] = (ui, signal) => {
      const controller = makeController(ui, signal);
      const data = ui.scenery.large_print ? undefined : () => myData.section(ui.draw);
      return { ...controller, options: () => ({ ...controller.options?.(), data }) };
    };
  }
  /** The taps made while Python starts. Undefined once it has. */
  let early: object[] | undefined = [];
  const newModel = (state: State): Model =>
    new Model(state, (message) => (early ? early.push(message) : python.send(message)));
  const showModel = (model: Model, opensOptions = false): Model => {
    let isFirst = opensOptions;
    showBoard({ model: model.as<Traits>(), ...mount() }, modes, (ui: Ui) => {
      if (!isFirst) return;
      [isFirst, ui.sheet] = [false, "options"];
      ui.draw();
    });
    return model;
  };
  const follow = (model: Model): void => {
    python.onChange = (traits) => {
      model.update(traits);
      const view = JSON.stringify({ version: VERSION, state: python.state });
      if (python.isKept) stored((storage) => storage.setItem(LAST_VIEW, view));
      warning.textContent = python.isKept ? "" : CANNOT_KEEP;
    };
    python.onChange(python.state);
  };

  warning.setAttribute("role", "alert");
  main.after(warning);
  const link = location.hash;
  const opening = python.open("play", link);
  const likely = link ? undefined : likelyState();
  const shown = likely && showModel(newModel({ ...likely }));
  await opening;
  // A reload then goes on with the game, instead of following the link again.
  history.replaceState(null, "", location.pathname);
  const taps = early;
  early = undefined;
  // Taps on a table that turns out not to be the player's are dropped with that table.
  const wasRight = shown && isSameTable(likely, python.state);
  follow(wasRight ? shown : showModel(newModel({ ...python.state })));
  for (const message of wasRight ? taps : []) python.send(message);
}

start(open);
