/** The front end of the widget on each tablet of a class. */

import type { InitializeProps, RenderProps } from "@anywidget/types";
import { showDesk } from "./classroom/desk";
import type { DeskTraits } from "./classroom/line";
import { repair } from "./core/repairs";

export default {
  initialize: ({ model }: InitializeProps) => repair(model),
  render: (props: RenderProps<DeskTraits>) => showDesk(props),
};
