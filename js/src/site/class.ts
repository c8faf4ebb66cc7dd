/** The site's page for a child in a class. The class is in the link, and work is handed in as a file. */

import { showDesk } from "../classroom/desk";
import { download } from "../core/download";
import { msgid } from "../core/words";
import { today } from "./my_data";
import { mount, start } from "./page";

const CANNOT_KEEP = msgid("This tablet cannot keep your work. Tap Hand in before you leave.");
const REMINDER = msgid("Tap Hand in before you leave, so that your work is not lost.");

start(async (python) => {
  await python.open("class", location.href);
  const handIn = async (child?: string): Promise<void> => {
    const title = ["giza", child, today()].filter(Boolean).join(" ");
    download(`${title}.jsonl`, await python.call<Uint8Array<ArrayBuffer>>("hand_in"));
  };
  const warning = (isBetweenTurns: boolean): string =>
    !python.isKept ? CANNOT_KEEP : isBetweenTurns && python.state._is_due ? REMINDER : "";
  showDesk({ model: python.newModel().as(), ...mount() }, { handIn, warning });
});
