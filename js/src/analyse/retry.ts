import type { Feature } from "../core/feature";
import type { RetryView } from "../protocol";
import { analysisPanel } from "./verdicts";

const retry: Feature<RetryView> = (ui) => ({
  panel: (view) => analysisPanel(ui, { ...view, moves: [] }, []),
});
export default retry;
