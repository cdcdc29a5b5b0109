// Pieces that several screens use.

import { h } from "./dom.js";
import { button, t, table } from "./table.js";

const ICONS = {
  play: "M8 5v14l11-7z",
  games:
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01M15.5 8.5h.01M8.5 15.5h.01",
  care: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  send: "M12 19V5M6 11l6-6 6 6",
  more: "M5 12h.2M12 12h.2M19 12h.2",
  close: "M6 6l12 12M18 6 6 18",
  up: "M6 15l6-6 6 6",
  yes: "M5 13l5 5 9-11",
  rub: "M9 5h11v14H9l-6-7zM12 9.5l5 5m0-5-5 5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  sound: "M4 10v4h4l5 4V6l-5 4zM17 9a4 4 0 0 1 0 6",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  add: "M12 15V4M7 9l5-5 5 5M4 15v5h16v-5",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8",
  heart: "M3 12h4l3-7 4 14 3-7h4",
  phone: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 17h.01",
  power: "M12 3v9M7 6.5a8 8 0 1 0 10 0",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  lock: "M5 11h14v10H5zM8 11V8a4 4 0 0 1 8 0v3M12 15v2",
  card: "M8 3h8a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM12 9v6M9 12h6",
  bulb: "M9 18h6M10 21h4M9 15a6 6 0 1 1 6 0z",
  glass: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 21 21",
  turn: "M4 10a8 8 0 0 1 14-3l2 2M20 4v5h-5M20 14a8 8 0 0 1-14 3l-2-2M4 20v-5h5",
  ask: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.8M12 19h.01",
  star: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.7l6.2-.9z",
};
const CONFETTI = 28;

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

export const iconButton = (name, label, props) =>
  h("button.round", { type: "button", "aria-label": label, ...props }, icon(name));

/** Text for a screen reader alone. */
export const unseen = (text) => h("span.unseen", text);

export const buttons = (offered, props) =>
  h(
    "div.row",
    offered.map((each) => button(each, props)),
  );

export const panel = (name, heading, ...inside) =>
  h("section.panel", { key: heading }, h("h2", icon(name), heading), inside);

/** A choice of one: `options` are [value, label, icon]. */
export function choice(label, options, chosen, choose) {
  const option = ([value, text, name]) =>
    h(
      "button",
      {
        type: "button",
        "data-value": value,
        "aria-pressed": value === chosen,
        onclick: () => choose(value),
      },
      name && icon(name),
      text,
    );
  return h("div.choice", { role: "group", "aria-label": label }, options.map(option));
}

export const toggle = (label, isOn, onclick) =>
  h(
    "button.toggle",
    { type: "button", role: "switch", "aria-checked": isOn, onclick },
    h("i"),
    label,
  );

/** `submit` is given the fields by name. They are emptied if it gives anything back. */
export function form(props, submit, ...inside) {
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await submit(Object.fromEntries(new FormData(event.target)))) event.target.reset();
  };
  return h("form", { ...props, onsubmit, autocomplete: "off" }, inside);
}

export const field = (label, name, props) =>
  h("label.field", label, h("input", { name, ...props }));

/** A modal dialog, for as long as it is described. `close` must stop describing it. */
export function sheet(title, close, ...inside) {
  const onclick = ({ target }) => target.tagName === "DIALOG" && target.close();
  return h(
    "dialog",
    { key: title, "aria-label": title, onclose: close, onclick },
    h(
      "div.sheet",
      h("header", h("h2", title), iconButton("close", t("close"), { onclick: close })),
      h("div.inside", inside),
      h("p.trouble", { role: "alert" }, table.notice),
    ),
  );
}

export function banner(text, isWon) {
  const piece = (_, n) =>
    h("i", { style: `--x:${(n * 37) % 100}%;--hue:${n * 47};--wait:${((n * 13) % 17) / 10}s` });
  return h(
    "div.banner",
    { key: "banner", "data-shows": true, class: isWon && "won" },
    isWon && icon("cup"),
    h("h2", text),
    isWon && h("div.confetti", { "aria-hidden": true }, Array.from({ length: CONFETTI }, piece)),
  );
}

/** `wins` are [name, count], the most first. */
export function standings(wins) {
  const row = ([name, count]) =>
    h(
      "li",
      h("b", name),
      h("meter", { value: count, max: wins[0][1] || 1, "aria-hidden": true }),
      t("menu.won", { count }),
    );
  return h("ol.wins", wins.map(row));
}

export function minutes(seconds) {
  const whole = Math.abs(seconds);
  return `${seconds < 0 ? "−" : ""}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
