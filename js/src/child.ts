/** The front end of the widget on each tablet of a class. */

import type { InitializeProps, RenderProps } from "@anywidget/types";
import type { DeskTraits } from "./classroom/connection";
import { showDesk } from "./classroom/desk";
import { applyWorkarounds } from "./core/workarounds";

export default {
  initialize: ({ model }: InitializeProps) => applyWorkarounds(model),
  render: (props: RenderProps<DeskTraits>) => showDesk(props),
};
