import { warning } from "../core/controls";
import type { Feature } from "../core/feature";
import type { AutosaveView } from "../protocol";

const autosave: Feature<AutosaveView> = () => ({ underFelt: (view) => warning(view.warning) });
export default autosave;
