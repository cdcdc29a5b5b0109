import { h } from "/static/dom.js";
import { banner, iconButton, minutes, panel, sheet, toggle } from "/static/parts.js";
import { button, table, tap } from "/static/table.js";
import { close, forgetSheet, open, opened, w } from "./common.js";
import { closeUp, emblem, small } from "./cards.js";
import { keypad, tools } from "./keypad.js";
import { machine, puzzle } from "./machine.js";
import { naming, teaching } from "./teaching.js";

export { care } from "./teaching.js";

const HURRY_SECONDS = 300;
export function stage() {
  const { state, view } = table.now;
  const other = { choosing, naming, teaching }[view.phase];
  if (other) forgetSheet();
  if (other) return other(view);
  const inPlay = view.cards.filter((each) => !each.is_used && !each.is_put_away && !state.over);
  const discards = view.cards.filter((each) => !inPlay.includes(each));
  const shown = opened && { keypad, card: closeUp, options }[opened.name](view, inPlay);
  if (!shown) forgetSheet();
  return [
    state.over && outcome(state, view),
    !(view.is_guided && state.clock === "off" && inPlay.length) && status(state, view),
    view.phase === "ready" && view.is_guided && h("div.poster", cover()),
    !state.over && !view.is_guided && tools(view),
    view.is_guided ? inPlay.map((each) => puzzle(each, view)) : view.machine && machine(view),
    view.modifiers.length > 0 &&
      h(
        "div.row",
        view.modifiers.map(({ kind, number }) => emblem(kind, `+${number}`)),
      ),
    !view.is_guided && h("div.deck", inPlay.map(small)),
    view.hints.length > 0 && hints(view),
    discards.length > 0 &&
      h(
        "details",
        h("summary", w("discards", { count: discards.length })),
        h("div.deck", discards.map(small)),
      ),
    shown,
  ];
}

function choosing(view) {
  const entry = ({ kind, about, difficulty, minutes, start }) =>
    button(
      start,
      { class: ["adventure", `is-${kind}`] },
      h("b", start.label),
      about && h("span", about),
      h(
        "small",
        [
          w(`kind.${kind}`),
          difficulty && w(`difficulty.${difficulty}`),
          minutes && w("minutes", { count: minutes }),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
    );
  return [h("h2.heading", w("choose")), h("div.adventures", view.adventures.map(entry))];
}

function status(state, view) {
  const used = state.seconds_played + state.seconds_lost;
  const isCountdown = state.clock === "countdown";
  const tally = (name) =>
    view.most_lights > 0 && state[name] > 0 && w(`tally.${name}`, { count: state[name] });
  const notes = [
    state.paused && !state.over && state.clock !== "off" && w("paused"),
    ...["hints", "penalties", "wrong_codes"].map(tally),
  ];
  return h(
    "div.status",
    {
      class: [
        view.is_companion && !view.cards.length && !view.machine && "alone",
        state.paused && "paused",
        isCountdown && state.seconds_left < HURRY_SECONDS && "hurry",
      ],
    },
    state.clock !== "off" &&
      h("p.clock", { role: "timer" }, minutes(isCountdown ? state.seconds_left : used)),
    h("div.says", h("h2", state.title), h("p", notes.filter(Boolean).join(" · "))),
    iconButton("care", w("options"), { onclick: () => open("options") }),
    isCountdown && h("i.fuse", { style: `--left:${Math.max(0, state.seconds_left) / view.limit}` }),
  );
}

function outcome(state, view) {
  const light = (_, n) => h("i", { class: n < state.lights && "on" });
  return [
    banner(w(state.won ? "won" : "lost"), state.won),
    view.most_lights > 0 &&
      h(
        "p.lights",
        { role: "img", "aria-label": w("lights", { count: state.lights }) },
        Array.from({ length: view.most_lights }, light),
      ),
  ];
}

const hints = (view) =>
  panel(
    "bulb",
    w("hints"),
    h(
      "ul.hints",
      view.hints.map(({ card, text }) => h("li", !view.is_guided && h("b", card), h("span", text))),
    ),
  );

const options = (view) =>
  sheet(
    w("options"),
    close,
    view.options.map(({ name, is_on, flip }) => toggle(name, is_on, () => tap(flip, true))),
  );

export function cover() {
  const card = (x, turn, fill, text) =>
    h(
      "g",
      { transform: `translate(${x} 66) rotate(${turn})` },
      h("rect", { x: -27, y: -38, width: 54, height: 76, rx: 9, fill: "#fffaf0" }),
      h("circle", { r: 18, fill }),
      h(
        "text",
        { y: 7, fill: "#fff", "font-size": 20, "font-weight": 800, "text-anchor": "middle" },
        text,
      ),
    );
  return h(
    "svg",
    {
      viewBox: "0 0 240 124",
      "aria-hidden": true,
      style: "background:linear-gradient(140deg,#7a55f0,#2c2a8c)",
    },
    card(54, -14, "#d8392f", "12"),
    card(186, 14, "#1f66c1", "30"),
    h("path", {
      d: "M101 56V38a19 19 0 0 1 37-6",
      fill: "none",
      stroke: "#e4e8ff",
      "stroke-width": 10,
      "stroke-linecap": "round",
    }),
    h("rect", { x: 86, y: 52, width: 68, height: 56, rx: 13, fill: "#ffd25e" }),
    h("path", { d: "M120 66a8 8 0 0 1 4 15l2 13h-12l2-13a8 8 0 0 1 4-15z", fill: "#1d2145" }),
  );
}
