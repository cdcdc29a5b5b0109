// For a card's number, a sum or a code.

import { h } from "/static/dom.js";
import { icon, sheet } from "/static/parts.js";
import { act, table } from "/static/table.js";
import { change, close, open, opened, w } from "./common.js";

const LONGEST_ENTRY = 8;
export function tools() {
  const tool = (mode, name) =>
    h(
      "button",
      { "data-opens": mode, class: mode, onclick: () => open("keypad", { mode, entry: "" }) },
      icon(name),
      w(`tool.${mode}`),
    );
  return h("div.tools", tool("draw", "card"), tool("combine", "plus"), tool("code", "lock"));
}

export function keypad(view) {
  const { mode, entry, card } = opened;
  if (table.now.state.over) return null;
  const send = async (action) => {
    const data = { code: { code: entry, card: String(card ?? "") }, combine: { sum: entry } }[
      action
    ] ?? { card: entry };
    if (await act(action, data)) close();
    else if (opened) change({ entry: "" });
  };
  const type = (text) => change({ entry: text.slice(0, LONGEST_ENTRY) });
  const key = (text) =>
    h("button", { type: "button", "data-digit": text, onclick: () => type(entry + text) }, text);
  const onkeydown = (event) => {
    if (event.key === "Backspace") type(entry.slice(0, -1));
    else if (/^[0-9a-z+]$/i.test(event.key) && !event.ctrlKey && !event.metaKey)
      type(entry + event.key.toUpperCase());
    else return;
    event.currentTarget.querySelector("output").focus();
  };
  const onEnter = ({ key }) => key === "Enter" && entry && send(mode);
  const also = (action) =>
    h(
      "button",
      { type: "button", disabled: !entry, onclick: () => send(action) },
      w(`keypad.${action}`),
    );
  return sheet(
    w(`keypad.heading.${mode}`),
    close,
    h(
      "div.keypad",
      { class: mode, onkeydown },
      h(
        "output",
        {
          tabindex: 0,
          autofocus: true,
          onkeydown: onEnter,
          "aria-label": w(`keypad.heading.${mode}`),
        },
        entry,
      ),
      [..."123456789"].map(key),
      mode === "combine" ? key("+") : h("span"),
      key("0"),
      h(
        "button",
        { type: "button", "aria-label": w("keypad.rub"), onclick: () => type(entry.slice(0, -1)) },
        icon("rub"),
      ),
      h(
        "button.main",
        { "data-sends": mode, disabled: !entry, onclick: () => send(mode) },
        w(`keypad.${mode}`),
      ),
    ),
    mode === "draw" && view.is_companion && h("div.row.doing", ["hint", "machine"].map(also)),
  );
}
