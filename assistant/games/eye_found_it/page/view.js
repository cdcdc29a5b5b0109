import { h } from "/static/dom.js";
import {
  banner,
  choice,
  field,
  form,
  icon,
  iconButton,
  panel,
  sheet,
  toggle,
  unseen,
} from "/static/parts.js";
import { act, button, memory, picture, say, table, tap } from "/static/table.js";
import { LOOKING, named, sought, timer, w } from "./common.js";
import { searching } from "./search.js";

const HUES = { 1: 130, 2: 195, 3: 45, 4: 275, 5: 335, 6: 20 };
const FACES = {
  flip: "M22 44a30 30 0 0 1 52-14M76 14v18H58M78 56a30 30 0 0 1-52 14M24 86V68h18",
  asteroid:
    "M44 36l22-6 18 16-2 24-20 14-22-8-6-22zM56 52v.1M68 64v.1M14 20l14 12M12 46l8 7M38 12l8 8",
  new_card:
    "M34 14h32a8 8 0 0 1 8 8v56a8 8 0 0 1-8 8H34a8 8 0 0 1-8-8V22a8 8 0 0 1 8-8zM50 38v24M38 50h24",
};

let showsOptions = false;
export function stage() {
  const { state, view } = table.now;
  const seat = memory("eye_found_it.seat", 0, { player: null });
  const me = view.players.find((each) => each.id === seat.player);
  if (me?.scene && LOOKING.includes(view.phase)) return searching(state, view, me);
  const isSeated = view.players.length > 1;
  return [
    state.over ? outcome(state, view) : now(state, view),
    view.phase === "players" && naming(),
    view.places.length > 0 &&
      h(
        "div.sky",
        view.places.map((place) => planet(place, state, view)),
      ),
    isSeated &&
      !state.over &&
      (!view.is_room || view.phase === "card") &&
      h(
        "div.cards",
        view.cards.map((each) => card(each, state, view)),
      ),
    isSeated &&
      h(
        "ul.crew",
        view.players.map((each) => player(each, state)),
      ),
    isSeated && state.together && h("ul.crew", empire(state.together)),
    isSeated && !state.over && view.places.length > 0 && screens(state, view, seat, me),
    showsOptions && options(state, view),
  ];
}

function now(state, view) {
  const card = sought(state, view);
  const headline = state.searching
    ? w("find", { name: card.name })
    : view.counting
      ? w("how_many", { name: named(view, view.counting) })
      : state.turn
        ? w("turn", { name: named(view, state.turn) })
        : w("setting_up");
  const notes = [
    state.paused && w("paused"),
    state.together?.target && w("beat", { count: state.together.target }),
    state.last_round && w("last_round"),
    w("chips", { count: state.chips_left }),
  ];
  return h(
    "div.now",
    { class: [state.searching && "hunt", view.is_room && "room"] },
    state.seconds_left === null ? die(state.last_roll, view) : timer(state, view),
    h("div.says", h("h2", headline), h("p", notes.filter(Boolean).join(" · "))),
    iconButton("care", w("options"), { onclick: () => showOptions(true) }),
  );
}

function die(roll, view) {
  const label = roll ? w(`face.${roll.face}`, roll) : w("die");
  return h(
    "svg.die",
    {
      key: view.rolls,
      viewBox: "-8 -8 116 116",
      role: "img",
      "aria-label": label,
      class: roll?.face,
    },
    FACES[roll?.face]
      ? h("path", { d: FACES[roll.face] })
      : h("text", { x: 50, y: 78 }, roll?.slot ?? "?"),
  );
}

const ship = (each, state) =>
  h(
    "span.ship",
    { key: each.id },
    h("img", { src: picture(each.ship), alt: "" }),
    state.damaged.includes(each.id) && h("img", { src: picture("damage"), alt: w("damaged") }),
  );

function planet({ id, name, label, fly }, state, view) {
  const here = view.players.filter((each) => state.ships[each.id] === id);
  const inside = [
    h(
      "span.globe",
      { class: !HUES[id] && "station", style: `--hue:${HUES[id]}`, "aria-hidden": true },
      HUES[id] && String(id),
    ),
    h(
      "span.ships",
      here.map((each) => ship(each, state)),
    ),
    unseen([fly?.label ?? name, ...here.map((each) => each.name)].join(", ")),
    h("small", label ?? (HUES[id] ? "" : name)),
  ];
  return h(
    "button.planet",
    { key: id, "data-key": fly?.key, disabled: !fly, onclick: () => tap(fly) },
    inside,
  );
}

function card(each, state, view) {
  const inside = [
    h("i", String(each.slot)),
    each.picture && h("img", { src: picture(each.picture), alt: "" }),
    h("span", each.name),
  ];
  const look = ["card", sought(state, view) === each && "sought"];
  return each.swap
    ? button(each.swap, { class: look, "aria-label": each.swap.label }, inside, icon("turn"))
    : h("div", { class: look }, inside);
}

const chips = (count) =>
  h("span.chips", { key: count }, String(count), unseen(w("points", { count })));

const player = (each, state) =>
  h(
    "li",
    {
      key: each.id,
      class: (state.over ? state.winners.includes(each.id) : each.id === state.turn) && "turn",
    },
    ship(each, state),
    h("b", each.name),
    each.id in state.counts && h("small", w("rings", { count: state.counts[each.id] })),
    !state.together && chips(state.points[each.id]),
  );

const empire = (score) => [
  h("li.team", h("b", w("team")), chips(score.team)),
  h("li.empire", h("b", w("empire")), chips(score.empire)),
];

function outcome(state, view) {
  if (state.together)
    return banner(w(state.winners.length ? "team_wins" : "empire_wins"), state.winners.length > 0);
  const names = state.winners.map((id) => named(view, id)).join(" & ");
  return banner(w("wins", { names, count: state.winners.length }), true);
}

const naming = () =>
  h(
    "section.panel",
    form(
      {},
      ({ names }) => say(names),
      field(w("names"), "names", { required: true, placeholder: w("names_example") }),
      h("button.main", w("names_done")),
    ),
  );

function screens(state, view, seat, me) {
  if (state.planet_set === null) {
    const deal = (level) =>
      h(
        "button",
        { "data-screens": level, onclick: () => act("screens", { level }) },
        w(`screens.${level}`),
      );
    return panel(
      "phone",
      w("screens.heading"),
      h("p", w("screens.about")),
      h("div.row", ["easy", "hard"].map(deal)),
    );
  }
  const sit = (player) => {
    seat.set({ player });
    if (player) act("land", { player });
  };
  const seats = [...view.players.map(({ id, name }) => [id, name]), [null, w("screens.nobody")]];
  return panel(
    "phone",
    w("screens.whose"),
    choice(w("screens.whose"), seats, me?.id ?? null, sit),
    me && !me.scene && h("button.main", { onclick: () => sit(me.id) }, w("screens.land")),
  );
}

function showOptions(wanted) {
  showsOptions = wanted;
  table.redraw();
}

const options = (state, view) =>
  sheet(
    w("options"),
    () => showOptions(false),
    h("h3", w("timer")),
    h(
      "div.choice",
      view.timers.map(([seconds, each]) =>
        button(
          each,
          {
            anyTime: true,
            "aria-label": each.label,
            "aria-pressed": seconds === state.options.timer_seconds,
          },
          seconds || w("no_timer"),
        ),
      ),
    ),
    view.options.map(({ name, is_on, flip }) => toggle(name, is_on, () => tap(flip, true))),
  );

export function cover() {
  const line = { fill: "none", "stroke-linecap": "round" };
  return h(
    "svg",
    {
      viewBox: "0 0 240 124",
      "aria-hidden": true,
      style: "background:linear-gradient(140deg,#1fc2c2,#2552c9)",
    },
    h("circle", { cx: 36, cy: 30, r: 13, fill: "#fbbfcb" }),
    h("circle", { cx: 212, cy: 26, r: 9, fill: "#9bd685" }),
    h("circle", { cx: 94, cy: 66, r: 40, fill: "#ffb36b" }),
    h("path", {
      d: "M62 46q34 8 60-6M56 70q40 12 76-8",
      stroke: "#ff8f6b",
      "stroke-width": 7,
      ...line,
    }),
    h("path", {
      d: "M55 72C14 102 70 104 112 84s62-48 16-40",
      stroke: "#fff3c9",
      "stroke-width": 6,
      ...line,
    }),
    h("path", { d: "M182 86l24 24", stroke: "#1d2145", "stroke-width": 13, ...line }),
    h("circle", { cx: 162, cy: 64, r: 30, fill: "#e8fbff", stroke: "#1d2145", "stroke-width": 7 }),
    h("path", {
      d: "m162 45 6 12 13 2-10 9 3 13-12-6-12 6 3-13-10-9 13-2z",
      fill: "#ffd25e",
      stroke: "#1d2145",
      "stroke-width": 3,
      "stroke-linejoin": "round",
    }),
  );
}
