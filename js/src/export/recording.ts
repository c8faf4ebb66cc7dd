/** Stands in for Python on a saved page, by answering each request with a view that was recorded. */

import type { AnyModel } from "@anywidget/types";
import type { Traits } from "../core/kernel";
import type { Envelope, Recording, Request, View } from "../protocol";

export function recordedModel(recording: Recording, firstStep: number): AnyModel<Traits> {
  const { steps, variants, stops, shared } = recording;
  // A long search has a view of only some of its steps.
  const atOrAfter = (step: number): number => {
    const found = steps.findIndex((each) => each >= step);
    return found < 0 ? steps.length - 1 : found;
  };
  const atOrBefore = (step: number): number =>
    Math.max(0, steps.filter((it) => it <= step).length - 1);
  let [at, variant] = [atOrAfter(firstStep), 0];
  let answered = {};
  let onChange = (): void => {};
  const sharedTexts = new Map(
    Object.entries(shared).map(([name, it]) => [name, JSON.stringify(it)]),
  );

  const answer = (request: Request & Envelope): void => {
    const step = steps[at] ?? 0;
    if ("step" in request) at = atOrAfter(request.step);
    if ("steps" in request) at = (request.steps < 0 ? atOrBefore : atOrAfter)(step + request.steps);
    if (request.type === "next_decision" || request.type === "next_backtrack")
      at = atOrAfter(stops[variant]?.find((stop) => stop > step) ?? Number.POSITIVE_INFINITY);
    if (request.type === "set_pairing") variant = Number(request.value);
    if ("search" in request) variant = request.search;
    if (request.type === "look_at") {
      const nodes = variants[variant]?.map((view) => view.search_viewer?.places[variant]?.node);
      at = Math.max(0, nodes?.indexOf(request.node) ?? 0);
    }
    answered = { ...answered, [request.sender]: request.id };
    onChange();
  };
  const model = {
    get(trait: keyof Traits) {
      const view = { ...variants[variant]?.[at], answered };
      const name = trait.replace("_slice_", "") as keyof View;
      if (trait === "_scenery") return JSON.stringify(recording.scenery);
      return sharedTexts.get(name) ?? JSON.stringify(view[name] ?? null);
    },
    send: (request: Request & Envelope) => queueMicrotask(() => answer(request)),
    on(_event: string, listener: () => void) {
      onChange = listener;
    },
  };
  return model as unknown as AnyModel<Traits>;
}
