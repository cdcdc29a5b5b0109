// What the shared table and a player's own planet both show.

import { h } from "/static/dom.js";
import { t } from "/static/table.js";

export const w = (key, values) => t(`eye_found_it.${key}`, values);
export const LOOKING = ["search", "paused", "count", "read_back"];
const HURRY_SECONDS = 10;
export const named = (view, id) => view.players.find((each) => each.id === id)?.name;
export const sought = (state, view) =>
  LOOKING.includes(view.phase) && view.cards[state.last_roll?.slot - 1];

export function timer(state, view) {
  const left = Math.max(0, state.seconds_left);
  return h(
    "svg.timer",
    {
      viewBox: "0 0 100 100",
      role: "timer",
      "aria-label": w("seconds", { count: left }),
      class: left <= HURRY_SECONDS && "hurry",
    },
    h("circle", { cx: 50, cy: 50, r: 44 }),
    h("circle.left", {
      cx: 50,
      cy: 50,
      r: 44,
      pathLength: 100,
      style: `stroke-dashoffset:${100 - (100 * left) / view.seconds}`,
    }),
    h("text", { x: 50, y: 64, class: left > 99 && "long" }, String(left)),
  );
}
