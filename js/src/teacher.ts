/** TeacherPage's front end. */

import type { InitializeProps, RenderProps } from "@anywidget/types";
import { applyWorkarounds } from "./core/workarounds";
import type { TeacherTraits } from "./teacher/page";
import { showTeacherPage } from "./teacher/sections";

export default {
  initialize: ({ model }: InitializeProps) => applyWorkarounds(model),
  render: (props: RenderProps<TeacherTraits>) => showTeacherPage(props),
};
