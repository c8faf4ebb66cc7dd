/** The site's page for a child in a class. The class is in the link, and work is handed in as a file. */

import { showDesk } from "../classroom/desk";
import { download } from "../core/download";
import { msgid } from "../core/words";
import { today } from "./my_data";
import { mount, start } from "./page";

const CANNOT_KEEP = msgid("This tablet cannot keep your work. Tap Hand in before you leave.");
const REMINDER = msgid("Tap Hand in before you leave, so that your work is not lost.");
const HANDED_IN = msgid("Your work is in a file now. Give it to your teacher.");
const SHOWN_MS = 8000;

start(async (python) => {
  await python.open("class", location.href);
  let handedInAt = Number.NEGATIVE_INFINITY;
  const handIn = async (child?: string): Promise<void> => {
    handedInAt = performance.now();
    const title = ["giza", child, today()].filter(Boolean).join(" ");
    download(`${title}.jsonl`, await python.call<Uint8Array<ArrayBuffer>>("hand_in"));
  };
  const warning = (isBetweenTurns: boolean): string => {
    if (!python.state._is_due && performance.now() < handedInAt + SHOWN_MS) return HANDED_IN;
    if (!python.isKept) return CANNOT_KEEP;
    return isBetweenTurns && python.state._is_due ? REMINDER : "";
  };
  showDesk({ model: python.newModel().as(), ...mount() }, { handIn, warning });
});
