/** Learn mode. */

import { html } from "lit-html";
import { type Controller, section } from "../core/controller";
import { setting } from "../core/controls";
import type { Key } from "../core/keys";
import type { Ui } from "../core/ui";
import { msgid } from "../core/words";
import { clock } from "../play/clock";
import { gameList } from "../play/game_list";
import { rankOf } from "../table/cards";
import { escapeKey, stockKey, tableKeys, undoKeys } from "../table/keys";
import { Check } from "./check";
import { askHint, questionPanel, repickAskedCard, revealNewHelp } from "./help";
import { nameForm } from "./learner";
import { ownPyramid } from "./scene";
import { speech } from "./speech";

export function learnController(ui: Ui, signal: AbortSignal): Controller {
  const [question, time, voice] = [questionPanel(), clock(ui, signal), speech(ui, signal)];
  const check = new Check(ui);
  const hasCards = (): boolean => !ui.view.check && !ui.view.own_pyramid;
  const cardKeys: Key[] = [
    ...tableKeys(ui),
    undoKeys(ui),
    { listed: () => ["H", msgid("Hint")], presses: { h: () => askHint(ui) } },
    stockKey(ui),
  ];
  return {
    scene() {
      check.follow();
      const { check: asked, own_pyramid: pyramid } = ui.view;
      return asked ? check.draw(asked) : pyramid ? ownPyramid(ui, pyramid) : undefined;
    },
    heading: () => html`<b>${ui.view.levels?.title}</b>`,
    standing() {
      voice.sayPick(); // A pick never reaches Python, so it is noticed as it is drawn.
      return time();
    },
    note: (card) => ({ worth: rankOf(ui.scenery, card).value }),
    kingsAnswer: true,
    offers: () => [ui.view.way_back],
    panels: () => ({ question: section(ui, ui.view.help, question) }),
    options: () => ({
      name: section(ui, ui.view.learner, nameForm),
      level: section(ui, ui.view.levels?.menu, setting("set_level")),
      dots: section(ui, ui.view.dots, setting("set_dots")),
      games: section(ui, ui.view.game_list, gameList),
    }),
    keys: [...check.keys, ...cardKeys.map((key) => ({ ...key, applies: hasCards })), escapeKey(ui)],
    beforeRedraw(before, isReply) {
      if (!hasCards()) ui.picked = null;
      repickAskedCard(ui, before, isReply);
    },
    afterRedraw(before) {
      check.takeFocus();
      // A lesson's timer runs from the deal, and does not wait for a first tap.
      if (ui.view === before || ui.view.game !== before.game) ui.kernel.stopwatch.start();
      revealNewHelp(ui, before);
      voice.sayNews();
    },
  };
}
