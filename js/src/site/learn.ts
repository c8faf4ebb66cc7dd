/** The site's page for a child at home, and with "?grown-up" the page for their grown-up. */

import { showDesk } from "../classroom/desk";
import { msgid } from "../core/words";
import { showTeacherPage } from "../teacher/sections";
import { MyData } from "./my_data";
import { mount, start } from "./page";
import type { Python } from "./python";

const CANNOT_KEEP = msgid("This browser cannot keep your work. Please tell a grown-up.");

async function forTheChild(python: Python): Promise<void> {
  await python.open("learn");
  const warning = (): string => (python.isKept ? "" : CANNOT_KEEP);
  showDesk({ model: python.newModel().as(), ...mount() }, { warning });
}

async function forTheGrownUp(python: Python): Promise<void> {
  const show = (): void =>
    showTeacherPage({ model: python.newModel().as(), ...mount() }, (draw) => myData.section(draw));
  const myData = new MyData(python, show);
  await python.open("grown-up");
  show();
}

start(location.search === "?grown-up" ? forTheGrownUp : forTheChild);
