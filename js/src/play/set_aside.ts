import type { Feature } from "../core/feature";
import type { Offer } from "../protocol";

const setAside: Feature<Offer> = () => ({ offers: (wayBack) => [wayBack] });
export default setAside;
