import { warning } from "../core/controls";
import type { Feature } from "../core/feature";
import type { RecordView } from "../protocol";

const record: Feature<RecordView> = () => ({ underFelt: (view) => view.warnings.map(warning) });
export default record;
