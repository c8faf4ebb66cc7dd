import { warning } from "../core/controls";
import type { Feature } from "../core/feature";
import type { HistoryView } from "../protocol";

const history: Feature<HistoryView> = () => ({ underFelt: (view) => warning(view.warning) });
export default history;
