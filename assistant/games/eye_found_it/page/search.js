// A player's own planet, with a tap for a ring.

import { h } from "/static/dom.js";
import { icon, unseen } from "/static/parts.js";
import { act, button, picture, table } from "/static/table.js";
import { named, sought, timer, w } from "./common.js";

const REST_AFTER_A_MISS = 700; // milliseconds, so that tapping everywhere does not pay
const CURSOR_STEP = 24;
let isZoomed = false;
let miss = null;
let cursor = null;

export function searching(state, view, me) {
  const [width, height] = view.size;
  const wanted = sought(state, view);
  const isOn = view.phase === "search" && !me.waits;
  const isVeiled = me.waits || view.phase === "paused";
  async function ring(x, y) {
    if (!isOn || miss) return;
    const answer = await act("ring", { player: me.id, x: Math.round(x), y: Math.round(y) });
    if (answer?.found !== false) return;
    miss = { x, y };
    table.redraw();
    setTimeout(() => ((miss = null), table.redraw()), REST_AFTER_A_MISS);
  }
  const onclick = ({ currentTarget, clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM().inverse(),
    );
    if (x >= 0 && x <= width && y >= 0 && y <= height) ring(x, y);
  };
  const onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
      event.key
    ];
    const at = cursor ?? [width / 2, height / 2];
    if (step)
      cursor = at.map((each, axis) =>
        Math.min(view.size[axis], Math.max(0, each + step[axis] * CURSOR_STEP)),
      );
    else if (event.key === "Enter" || event.key === " ") ring(...at);
    else return;
    event.preventDefault();
    table.redraw();
  };
  const slots = Array.from({ length: view.most_rings }, (_, n) =>
    h("i", { class: n < me.rings.length && "on" }),
  );
  return [
    h(
      "div.now.mine",
      wanted?.picture && h("img.wanted", { src: picture(wanted.picture), alt: "" }),
      h(
        "div.says",
        h(
          "h2",
          view.counting
            ? w("how_many", { name: named(view, view.counting) })
            : w("find", { name: wanted?.name }),
        ),
        h(
          "p.found",
          { role: "status" },
          slots,
          unseen(w("rings", { count: me.rings.length })),
          me.name,
        ),
      ),
      state.seconds_left !== null && timer(state, view),
    ),
    h(
      "div.window",
      { class: [isZoomed && "zoomed", isVeiled && "veiled"] },
      h(
        "svg.scene",
        {
          viewBox: `0 0 ${width} ${height}`,
          tabindex: 0,
          role: "application",
          "aria-label": w("scene", { name: me.scene_name }),
          onclick,
          onkeydown,
        },
        h("image", { href: picture(me.scene), width, height }),
        me.rings.map(([cx, cy, size]) =>
          h(
            "g.ring",
            { key: `${cx},${cy}` },
            [0, 1].map(() => h("circle", { cx, cy, r: size * 0.7 })),
          ),
        ),
        miss && h("path.miss", { d: `M${miss.x - 16} ${miss.y - 16}l32 32m0-32-32 32` }),
        cursor && h("circle.cursor", { cx: cursor[0], cy: cursor[1], r: 30 }),
      ),
      isVeiled && h("p", w(me.waits ? "wait" : "paused")),
    ),
    h(
      "div.row.helps",
      h(
        "button",
        { "aria-pressed": isZoomed, onclick: () => ((isZoomed = !isZoomed), table.redraw()) },
        icon("glass"),
        w(isZoomed ? "smaller" : "bigger"),
      ),
      button(me.clue, { anyTime: true }, icon("bulb"), w("clue")),
    ),
  ];
}
