/** Workarounds for two faults of anywidget 0.11. They do nothing but on old or slow devices. */

import type { AnyModel } from "@anywidget/types";
import { CATCH_UP } from "./kernel";

/** The parts of ipywidgets' own model and view that are needed here. */
type Model = {
  comm?: { on_msg(handler: (message: unknown) => unknown): void };
  views?: Record<string, Promise<WidgetView>>;
  widget_manager: { create_view(model: Model): Promise<WidgetView> };
  _handle_comm_msg?(message: unknown): Promise<void>;
};
type WidgetView = {
  model: Model;
  el: HTMLElement;
  trigger(event: string): void;
  once(event: string, handler: () => void): void;
  remove(): void;
};

// Safari has it from 17.4, and anywidget cannot make a view without it.
AbortSignal.any ??= (signals) => {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
  }
  return either.signal;
};

export function applyWorkarounds(proxy: AnyModel): void {
  // anywidget hides the model, but ipywidgets' `set` returns it.
  const model = proxy.set("_anywidget_id", proxy.get("_anywidget_id")) as unknown as Model | null;
  if (!model?._handle_comm_msg) return;
  // If loading took over 2 s, anywidget refuses this message and every other.
  model._handle_comm_msg({ content: { data: {} } }).catch(() => {
    const ipywidgets = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm?.on_msg((message) => ipywidgets._handle_comm_msg.call(model, message));
    proxy.send(CATCH_UP);
  });
  const views = Object.values(model.views ?? {});
  for (const view of views) view.then((made) => remakeIfFailed(model, made));
}

/** A view that was asked for before this module had loaded shows an error. Put a board in it. */
async function remakeIfFailed(model: Model, failed: WidgetView): Promise<void> {
  if (failed.model === model) return;
  const view = await model.widget_manager.create_view(model);
  failed.el.className = "lm-Widget";
  failed.el.onclick = failed.el.ondblclick = null;
  failed.el.replaceChildren(view.el);
  failed.once("remove", () => view.remove());
  view.trigger("displayed");
}
