/** The clock, for a lesson whose teacher has turned it on. */

import { html } from "lit-html";
import type { Feature } from "../core/feature";
import type { ClockView } from "../protocol";

const clock: Feature<ClockView> = (ui) => {
  let [seconds, timer] = [0, 0];
  const tick = (): void => {
    seconds += 1;
    ui.draw();
  };
  const stop = (): void => {
    clearInterval(timer);
    timer = 0;
  };
  ui.signal.addEventListener("abort", stop);
  return {
    standing: () =>
      html`<b role="timer">${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}</b>`,
    beforeRedraw(before) {
      if (ui.view.game !== before.game) seconds = 0;
    },
    afterRedraw() {
      if (ui.view.clock?.is_running) timer ||= window.setInterval(tick, 1000);
      else stop();
    },
  };
};
export default clock;
