// Cards on the table, and close up.

import { h } from "/static/dom.js";
import { icon, iconButton, sheet, unseen } from "/static/parts.js";
import { act, button, picture, table } from "/static/table.js";
import { change, close, open, opened, w } from "./common.js";

const ZOOMS = [1, 2, 3.5];
const OTHER_COLOUR = { red: "blue", blue: "red" };
export const emblem = (kind, text) =>
  h("span.emblem", { class: kind }, text, unseen(w(`colour.${kind}`)));
const drawing = (card, props) =>
  card.picture &&
  h("img", { src: picture(card.picture), alt: w("picture", card), draggable: "false", ...props });

export const small = (card) =>
  h(
    "button.card",
    {
      key: card.id,
      "data-card": card.id,
      class: card.kind,
      onclick: () => open("card", { id: card.id, zoom: 0 }),
    },
    h("span.head", emblem(card.kind, card.id), h("b", card.title)),
    drawing(card, { alt: "" }) || h("span.words", card.text),
  );

export function closeUp(view, inPlay) {
  const card = view.cards.find((each) => each.id === opened.id);
  if (!card) return null;
  const done = { then: close };
  const moved = (action) => () => (act(action, { card: card.id }), close());
  const partners = [...inPlay, ...view.modifiers].filter(
    (each) => each.kind === OTHER_COLOUR[card.kind] && !/[A-Z]/.test(each.id ?? ""),
  );
  const partner = (each) =>
    h(
      "button.partner",
      {
        "data-with": each.number,
        onclick: () => (act("combine", { sum: `${card.id}+${each.number}` }), close()),
      },
      emblem(each.kind, each.id ?? `+${each.number}`),
      each.title,
    );
  const isLive = !table.now.state.over && !card.is_used;
  return sheet(
    card.title || w("card", { card: card.id }),
    close,
    h(
      "div.face",
      { class: card.kind },
      card.picture && magnifier(card),
      h("p", !view.is_guided && emblem(card.kind, card.id), h("span", card.text)),
    ),
    isLive &&
      !view.is_guided && [
        partners.length > 0 &&
          /\d/.test(card.id) && [
            h("h3", icon("plus"), w("use_with")),
            h("div.row", partners.map(partner)),
          ],
        h(
          "div.row.doing",
          button(card.machine, { ...done, class: "main" }, w("use_machine")),
          card.kind === "code" &&
            h(
              "button.main",
              { onclick: () => open("keypad", { mode: "code", entry: "", card: card.number }) },
              icon("lock"),
              w("tool.code"),
            ),
          button(card.hint, done, icon("bulb"), w("button.hint")),
          button(card.hidden, done, icon("glass"), w("hidden")),
          button(card.read, {}, icon("sound"), w("read")),
          h(
            "button",
            { "data-moves": card.id, onclick: moved(card.is_put_away ? "take_back" : "discard") },
            w(card.is_put_away ? "take_back" : "discard"),
          ),
        ),
      ],
  );
}

/** A touch zooms in on that spot, and at last out again. */
function magnifier(card) {
  const zoom = (glass, across, down) => {
    change({ zoom: (opened.zoom + 1) % ZOOMS.length });
    glass.scrollTo(
      across * glass.scrollWidth - glass.clientWidth / 2,
      down * glass.scrollHeight - glass.clientHeight / 2,
    );
  };
  const onclick = ({ target, offsetX, offsetY }) =>
    zoom(target.parentNode, offsetX / target.width, offsetY / target.height);
  return h(
    "div.magnifier",
    h(
      "div.glass",
      { tabindex: 0, role: "group", "aria-label": w("picture", card) },
      drawing(card, { onclick, style: `--zoom:${ZOOMS[opened.zoom]}` }),
    ),
    iconButton("glass", w("zoom"), {
      onclick: ({ currentTarget }) => zoom(currentTarget.previousSibling, 0.5, 0.5),
    }),
  );
}

export const enlargeable = (card) =>
  h(
    "button.enlarge",
    { "aria-label": w("zoom"), onclick: () => open("card", { id: card.id, zoom: 0 }) },
    drawing(card),
  );
