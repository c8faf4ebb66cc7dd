import type { Feature } from "../core/feature";
import type { Offer } from "../protocol";

const wayToSearch: Feature<Offer> = () => ({ offers: (wayBack) => [wayBack] });
export default wayToSearch;
