/** The front end of a saved line, reason or search. An address that ends in #5 opens at move or step 5. */

import "./core/styles.css";
import "./table/styles.css";
import "./analyse/styles.css";
import { showBoard } from "./core/board";
import { unpack } from "./core/unpack";
import { pageController } from "./export/controller";
import { recordedModel } from "./export/recording";
import type { Recording } from "./protocol";

const el = document.querySelector("main") as HTMLElement;
const recording: Recording = JSON.parse(unpack(el.dataset.recording ?? ""));
const stepAsked = (): number =>
  Number.parseInt(location.hash.slice(1), 10) - recording.first_number || 0;
const model = recordedModel(recording, stepAsked());
addEventListener("hashchange", () => model.send({ type: "step_to", step: stepAsked() }));
showBoard({ model, el, signal: new AbortController().signal }, { page: pageController });
