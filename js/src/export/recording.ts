/** Stands in for Python on a saved page, by answering each request with a view that was recorded. */

import type { AnyModel } from "@anywidget/types";
import type { Traits } from "../core/kernel";
import type { Envelope, Recording, Request, View } from "../protocol";

export function recordedModel(recording: Recording, firstStep: number): AnyModel<Traits> {
  const last = recording.views.length - 1;
  const within = (step: number): number => Math.min(Math.max(step, 0), last);
  let [step, views] = [within(firstStep), recording.views];
  let answered = {};
  let onChange = (): void => {};

  const answer = (request: Request & Envelope): void => {
    if ("step" in request) step = within(request.step);
    if ("steps" in request) step = within(step + request.steps);
    if (request.type === "next_decision")
      step = recording.decisions.find((decision) => decision > step) ?? last;
    if (request.type === "set_pairing")
      views = request.value ? recording.paired_views : recording.views;
    answered = { ...answered, [request.sender]: request.id };
    onChange();
  };
  const model = {
    get(trait: keyof Traits) {
      const view = { ...views[step], answered };
      const name = trait.replace("_slice_", "") as keyof View;
      return JSON.stringify(trait === "_scenery" ? recording.scenery : (view[name] ?? null));
    },
    send: (request: Request & Envelope) => queueMicrotask(() => answer(request)),
    on(_event: string, listener: () => void) {
      onChange = listener;
    },
  };
  return model as unknown as AnyModel<Traits>;
}
