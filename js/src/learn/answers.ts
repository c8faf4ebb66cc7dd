import type { Feature } from "../core/feature";

/** A child who answers a question with a king is told why that is too much. */
const answers: Feature = () => ({ kingsAnswer: true });
export default answers;
