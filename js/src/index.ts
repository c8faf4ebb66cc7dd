/** GizaWidget's front end. */

import "./core/styles.css";
import "./table/styles.css";
import "./play/styles.css";
import "./analyse/styles.css";
import "./learn/styles.css";
import type { InitializeProps, RenderProps } from "@anywidget/types";
import { showBoard } from "./core/board";
import type { Traits } from "./core/kernel";
import { repair } from "./core/repairs";
import { FEATURES } from "./features";

export default {
  initialize: ({ model }: InitializeProps) => repair(model),
  render: (props: RenderProps<Traits>) => showBoard(props, FEATURES),
};
