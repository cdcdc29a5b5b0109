import { h } from "/static/dom.js";
import { banner, icon, panel, sheet, standings, toggle, unseen } from "/static/parts.js";
import { act, button, memory, picture, t, table } from "/static/table.js";

const w = (key, values) => t(`guess_who.${key}`, values);
let opened = null; // the name of a sheet
let chosen = [];

function open(name) {
  [opened, chosen] = [name, []];
  table.redraw();
}
const close = () => open(null);

export function stage() {
  const { state, view } = table.now;
  const board = boardOf(state, view);
  const sheets = { ask: view.signs.length && asking, name: view.naming && naming, more };
  if (!sheets[opened]) opened = null;
  const opener = (name, picture, label, isOn, look) =>
    h(
      "button",
      { "data-opens": name, class: look, disabled: !isOn, onclick: () => open(name) },
      icon(picture),
      label,
    );
  const isDuel = state.role === "opponent" && !state.over;
  return [
    outcome(state, view) ?? scores(state, view),
    h(
      "div.tools",
      state.role === "mind_reader" &&
        !state.over &&
        h("p.asked", w("asked", { count: state.questions_asked })),
      isDuel && opener("ask", "ask", w("ask"), view.signs.length, "main"),
      (isDuel || view.naming) &&
        opener(
          "name",
          "star",
          w(`name.${view.naming ?? "guess"}`),
          view.naming,
          view.naming === "reveal" && "main",
        ),
      opener("more", "glass", w(state.role === "referee" ? "my_card" : "more"), true),
    ),
    h(
      "div.tiles",
      { role: "group", "aria-label": w("board") },
      view.tiles.map((each) =>
        tile(each, {
          "aria-pressed": board.isDown(each.id),
          onclick: () => board.flip(each.id),
          class: marks(each.id, state, view, board),
        }),
      ),
    ),
    view.table.length > 0 && panel("cup", w("standings"), standings(view.table)),
    opened && sheets[opened](state, view, board),
  ];
}

/** Each device has its own board. A touch counts for more than the game's own flips. */
function boardOf(state, view) {
  const own = memory("guess_who.board", view.round, { touched: {}, secret: null });
  const liking = memory("guess_who.liking", 0, { follows: true });
  const follows = liking.follows || state.role === "mind_reader";
  const isOut = (id) => follows && !state.candidates.includes(id);
  const isDown = (id) => !state.revealed?.includes(id) && (own.touched[id] ?? isOut(id));
  const flip = (id) =>
    own.set({
      touched: { ...own.touched, [id]: isDown(id) === isOut(id) ? !isOut(id) : undefined },
    });
  return { own, liking, isDown, flip };
}

const marks = (id, state, view, board) => [
  board.isDown(id) && "down",
  state.revealed?.includes(id) && "found",
  state.guess?.includes(id) && "guessed",
];

function tile({ id, name, side, signs }, props) {
  const sign = ([trait, label]) =>
    h("img", { src: picture(`sign-${trait}`), alt: label, title: label, draggable: "false" });
  return h(
    "button.tile",
    { key: id, "data-id": id, ...props, class: [side, props.class].flat() },
    h("span.front", h("b", name), h("span.signs", Object.entries(signs).map(sign))),
    h("span.back", { "aria-hidden": true }, name),
  );
}

function scores(state, view) {
  const side = ([name, points]) =>
    h(
      "div.side",
      { class: [name, state.turn === name && "turn"] },
      h("b", view.sides[name]),
      state.turn === name && unseen(w("to_play")),
      state.role === "opponent" &&
        h(
          "small",
          w("left", {
            count: state[name === "player" ? "candidates" : "assistant_candidates"].length,
          }),
        ),
      h("span.points", icon("star"), unseen(w("points")), String(points)),
    );
  return h("div.scores", Object.entries(state.score).map(side));
}

function outcome(state, view) {
  const winner = state.champion ?? state.winner;
  if (!winner || view.naming) return null;
  const isYou = winner === "player" && state.playing?.length !== 1;
  const key = state.champion ? "champion" : "wins";
  return banner(
    w(isYou ? `you_${key}` : key, { name: view.sides[winner] }),
    winner !== "assistant" || state.role === "mind_reader",
  );
}

function asking(state, view) {
  const chip = ({ trait, ask }) =>
    button(
      ask,
      { class: "sign", then: close },
      h("img", { src: picture(`sign-${trait}`), alt: "" }),
      ask.label,
    );
  return sheet(w("ask_heading"), close, h("div.questions", view.signs.map(chip)));
}

function naming(state, view, board) {
  const wanted = state.variant === "challenge" ? 2 : 1;
  const choose = (id) => {
    chosen = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    if (chosen.length < wanted) return table.redraw();
    act("name", { characters: chosen });
    close();
  };
  const isLast = (each) => view.naming === "guess" && board.isDown(each.id);
  const tiles = [...view.tiles].sort((a, b) => isLast(a) - isLast(b));
  const option = (each) =>
    tile(each, {
      onclick: () => choose(each.id),
      class: [isLast(each) && "unlikely", chosen.includes(each.id) && "guessed"],
    });
  return sheet(
    w(`name_heading.${view.naming}`, { count: wanted }),
    close,
    h("div.tiles", tiles.map(option)),
  );
}

function more(state, view, { own, liking }) {
  const byId = (id) => view.tiles.find((each) => each.id === id);
  const about = (each) => button(each.about, { then: close }, each.name);
  const deal = () =>
    own.set({ secret: view.tiles[Math.floor(Math.random() * view.tiles.length)].id });
  const cards = state.role === "referee" ? [own.secret].filter(Boolean) : view.dealt;
  const levels = Object.entries(view.levels);
  return sheet(
    w("more"),
    close,
    state.role === "opponent" &&
      toggle(w("follows"), liking.follows, () => liking.set({ follows: !liking.follows })),
    levels.length > 0 &&
      h(
        "div.choice",
        { role: "group", "aria-label": w("level") },
        levels.map(([level, each]) =>
          button(each, { "aria-pressed": level === state.level, anyTime: true }),
        ),
      ),
    cards.length > 0 && [
      h("h3", w("cards")),
      h(
        "div.tiles.hand",
        cards.map((id) => tile(byId(id), { disabled: true })),
      ),
    ],
    state.role === "referee" && !own.secret && h("button.main", { onclick: deal }, w("deal_here")),
    h("h3", w("who")),
    h("div.row.names", view.tiles.map(about)),
  );
}

export function cover() {
  const card = (x, turn, skin, extra) =>
    h(
      "g",
      { transform: `translate(${x} 64) rotate(${turn})` },
      h("rect", {
        x: -30,
        y: -40,
        width: 60,
        height: 80,
        rx: 10,
        fill: skin ? "#fffaf0" : "#ffd25e",
      }),
      skin
        ? [
            h("path", { d: "M-20 40a20 19 0 0 1 40 0z", fill: "#373d8c" }),
            h("path", {
              d: extra,
              fill: skin,
              stroke: skin,
              "stroke-width": 4,
              "stroke-linecap": "round",
            }),
            h("circle", { r: 19, cy: 0, fill: skin }),
            h("path", {
              d: "M-7-4v2M7-4v2M-6 7q6 6 12 0",
              fill: "none",
              stroke: "#1d2145",
              "stroke-width": 3.5,
              "stroke-linecap": "round",
            }),
          ]
        : h("path", {
            d: "M-13-12a13 13 0 1 1 19 12c-4 2-6 4-6 9M0 24v.1",
            fill: "none",
            stroke: "#1d2145",
            "stroke-width": 9,
            "stroke-linecap": "round",
          }),
    );
  return h(
    "svg",
    {
      viewBox: "0 0 240 124",
      "aria-hidden": true,
      style: "background:linear-gradient(140deg,#ff7a85,#a443c4)",
    },
    card(56, -12, "#9bd685", "M-8-16-14-30M8-16 14-30"),
    card(184, 12, "#8fc0f0", "M-14-10-18-26-4-18M14-10 18-26 4-18"),
    card(120, 0),
  );
}
