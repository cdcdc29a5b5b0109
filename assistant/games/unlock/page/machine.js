// The open machine, and a guided adventure's puzzle.

import { h } from "/static/dom.js";
import { field, form, icon, iconButton } from "/static/parts.js";
import { act, button, memory, say } from "/static/table.js";
import { open, w } from "./common.js";
import { emblem, enlargeable } from "./cards.js";

export function puzzle(card, view) {
  return h(
    "div.puzzle",
    { key: card.id, "data-shows": true },
    h(
      "article.page",
      h("h3", card.title),
      card.picture && enlargeable(card),
      h("p", card.text),
      card.lines.length > 0 &&
        h(
          "ol",
          card.lines.map((line) => h("li", line)),
        ),
      card.ask && h("p.ask", card.ask),
    ),
    view.machine
      ? machine(view)
      : h(
          "button.main",
          { "data-opens": "code", onclick: () => open("keypad", { mode: "code", entry: "" }) },
          icon("lock"),
          w("tool.code"),
        ),
  );
}

export function machine(view) {
  const { card, kind, title, options, dials, positions, gathered, takes_one } = view.machine;
  const draft = memory("unlock.machine", `${view.number}/${card}/${positions}`, {
    parts: dials.length ? positions : [],
  });
  const { parts } = draft;
  const operate = (tried) => (
    dials.length || draft.set({ parts: [] }),
    act("operate", { parts: tried })
  );
  const go = h(
    "button.main",
    { "data-sends": "machine", disabled: !parts.length, onclick: () => operate(parts) },
    w("machine.go"),
  );
  const option = (name, onclick, isOn) =>
    h("button.part", { "data-part": name, "aria-pressed": isOn, onclick }, name);
  const dial = ({ name, positions: all }, index) => {
    const turn = (step) => () => {
      const next = all[(all.indexOf(parts[index]) + step + all.length) % all.length];
      draft.set({ parts: parts.map((each, at) => (at === index ? next : each)) });
    };
    return h(
      "div.dial",
      { role: "group", "aria-label": name },
      h("small", name),
      iconButton("up", w("machine.next", { name }), { onclick: turn(1) }),
      h("output", parts[index]),
      iconButton("up", w("machine.before", { name }), { class: "before", onclick: turn(-1) }),
    );
  };
  const typed = (submit) =>
    form(
      {},
      submit,
      field(w(`machine.${kind}`), "words", {
        required: true,
        maxlength: 80,
        autocapitalize: "off",
      }),
      h("button.main", w("machine.go")),
    );
  const controls = {
    set: () => [
      h(
        "div.parts",
        options.map((name) => {
          const isOn = parts.includes(name);
          return option(
            name,
            () =>
              draft.set({ parts: isOn ? parts.filter((each) => each !== name) : [...parts, name] }),
            isOn || gathered.includes(name),
          );
        }),
      ),
      go,
    ],
    one: () =>
      h(
        "div.parts",
        options.map((name) =>
          option(name, () => act("operate", { parts: [name] }), gathered.includes(name) || null),
        ),
      ),
    sequence: () => [
      h(
        "div.tape",
        h("output", parts.join(" → ") || w("machine.sequence")),
        iconButton("rub", w("keypad.rub"), {
          onclick: () => draft.set({ parts: parts.slice(0, -1) }),
        }),
      ),
      h(
        "div.parts",
        options.map((name) => option(name, () => draft.set({ parts: [...parts, name] }), null)),
      ),
      go,
    ],
    dials: () => [h("div.dials", dials.map(dial)), go],
    word: () => typed(({ words }) => act("operate", { parts: [words.trim()] })),
    sound: () => typed(({ words }) => say(words)),
  };
  const face = !view.is_guided && view.cards.find((each) => each.id === card);
  return h(
    "section.console",
    { key: card, "data-shows": !view.is_guided, "aria-label": w("machine.label", { card }) },
    !view.is_guided &&
      h(
        "header",
        emblem("machine", card),
        h("h3", title),
        button(view.leave, { class: "round", "aria-label": view.leave?.label }, icon("close")),
      ),
    face?.picture && enlargeable(face),
    h("div.controls", controls[takes_one ? "one" : kind]()),
  );
}
