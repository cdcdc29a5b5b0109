import { h } from "/static/dom.js";
import { banner, choice, field, form, icon, iconButton, panel, sheet, toggle, unseen } from "/static/parts.js";
import { act, button, memory, picture, say, t, table, tap } from "/static/table.js";

const w = (key, values) => t(`eye_found_it.${key}`, values);
const LOOKING = ["search", "paused", "count", "read_back"];
const HURRY_SECONDS = 10;
const REST_AFTER_A_MISS = 700; // milliseconds, so that tapping everywhere does not pay
const CURSOR_STEP = 24;
const HUES = { 1: 130, 2: 195, 3: 45, 4: 275, 5: 335, 6: 20 };
const FACES = {
  flip: "M22 44a30 30 0 0 1 52-14M76 14v18H58M78 56a30 30 0 0 1-52 14M24 86V68h18",
  asteroid: "M44 36l22-6 18 16-2 24-20 14-22-8-6-22zM56 52v.1M68 64v.1M14 20l14 12M12 46l8 7M38 12l8 8",
  new_card: "M34 14h32a8 8 0 0 1 8 8v56a8 8 0 0 1-8 8H34a8 8 0 0 1-8-8V22a8 8 0 0 1 8-8zM50 38v24M38 50h24",
};
let showsOptions = false;
let isZoomed = false;
let miss = null;
let cursor = null;

export function stage() {
  const { state, view } = table.now;
  const seat = memory("eye_found_it.seat", 0, { player: null });
  const me = view.players.find((each) => each.id === seat.player);
  if (me?.scene && LOOKING.includes(view.phase)) return searching(state, view, me);
  const isSeated = view.players.length > 1;
  return [
    state.over ? outcome(state, view) : now(state, view),
    view.phase === "players" && naming(),
    view.places.length > 0 && h("div.sky", view.places.map((place) => planet(place, state, view))),
    isSeated && !state.over && (!view.is_room || view.phase === "card") && h("div.cards", view.cards.map((each) => card(each, state, view))),
    isSeated && h("ul.crew", view.players.map((each) => player(each, state))),
    isSeated && state.together && h("ul.crew", empire(state.together)),
    isSeated && !state.over && view.places.length > 0 && screens(state, view, seat, me),
    showsOptions && options(state, view),
  ];
}

const named = (view, id) => view.players.find((each) => each.id === id)?.name;
const sought = (state, view) => LOOKING.includes(view.phase) && view.cards[state.last_roll?.slot - 1];

function now(state, view) {
  const card = sought(state, view);
  const headline = state.searching ? w("find", { name: card.name })
    : view.counting ? w("how_many", { name: named(view, view.counting) })
    : state.turn ? w("turn", { name: named(view, state.turn) }) : w("setting_up");
  const notes = [state.paused && w("paused"), state.together?.target && w("beat", { count: state.together.target }), state.last_round && w("last_round"), w("chips", { count: state.chips_left })];
  return h("div.now", { class: [state.searching && "hunt", view.is_room && "room"] },
    state.seconds_left === null ? die(state.last_roll, view) : timer(state, view),
    h("div.says", h("h2", headline), h("p", notes.filter(Boolean).join(" · "))),
    iconButton("care", w("options"), { onclick: () => showOptions(true) }));
}

function die(roll, view) {
  const label = roll ? w(`face.${roll.face}`, roll) : w("die");
  return h("svg.die", { key: view.rolls, viewBox: "-8 -8 116 116", role: "img", "aria-label": label, class: roll?.face },
    FACES[roll?.face] ? h("path", { d: FACES[roll.face] }) : h("text", { x: 50, y: 78 }, roll?.slot ?? "?"));
}

function timer(state, view) {
  const left = Math.max(0, state.seconds_left);
  return h("svg.timer", { viewBox: "0 0 100 100", role: "timer", "aria-label": w("seconds", { count: left }), class: left <= HURRY_SECONDS && "hurry" },
    h("circle", { cx: 50, cy: 50, r: 44 }),
    h("circle.left", { cx: 50, cy: 50, r: 44, pathLength: 100, style: `stroke-dashoffset:${100 - (100 * left) / view.seconds}` }),
    h("text", { x: 50, y: 64, class: left > 99 && "long" }, String(left)));
}

const ship = (each, state) =>
  h("span.ship", { key: each.id }, h("img", { src: picture(each.ship), alt: "" }),
    state.damaged.includes(each.id) && h("img", { src: picture("damage"), alt: w("damaged") }));

function planet({ id, name, label, fly }, state, view) {
  const here = view.players.filter((each) => state.ships[each.id] === id);
  const inside = [
    h("span.globe", { class: !HUES[id] && "station", style: `--hue:${HUES[id]}`, "aria-hidden": true }, HUES[id] && String(id)),
    h("span.ships", here.map((each) => ship(each, state))),
    unseen([fly?.label ?? name, ...here.map((each) => each.name)].join(", ")),
    h("small", label ?? (HUES[id] ? "" : name)),
  ];
  return h("button.planet", { key: id, "data-key": fly?.key, disabled: !fly, onclick: () => tap(fly) }, inside);
}

function card(each, state, view) {
  const inside = [h("i", String(each.slot)), each.picture && h("img", { src: picture(each.picture), alt: "" }), h("span", each.name)];
  const look = ["card", sought(state, view) === each && "sought"];
  return each.swap
    ? button(each.swap, { class: look, "aria-label": each.swap.label }, inside, icon("turn"))
    : h("div", { class: look }, inside);
}

const chips = (count) => h("span.chips", { key: count }, String(count), unseen(w("points", { count })));

const player = (each, state) =>
  h("li", { key: each.id, class: (state.over ? state.winners.includes(each.id) : each.id === state.turn) && "turn" },
    ship(each, state), h("b", each.name),
    each.id in state.counts && h("small", w("rings", { count: state.counts[each.id] })),
    !state.together && chips(state.points[each.id]));

const empire = (score) => [
  h("li.team", h("b", w("team")), chips(score.team)),
  h("li.empire", h("b", w("empire")), chips(score.empire)),
];

function outcome(state, view) {
  if (state.together) return banner(w(state.winners.length ? "team_wins" : "empire_wins"), state.winners.length > 0);
  const names = state.winners.map((id) => named(view, id)).join(" & ");
  return banner(w("wins", { names, count: state.winners.length }), true);
}

const naming = () =>
  h("section.panel",
    form({}, ({ names }) => say(names), field(w("names"), "names", { required: true, placeholder: w("names_example") }),
      h("button.main", w("names_done"))));

function screens(state, view, seat, me) {
  if (state.planet_set === null) {
    const deal = (level) => h("button", { "data-screens": level, onclick: () => act("screens", { level }) }, w(`screens.${level}`));
    return panel("phone", w("screens.heading"), h("p", w("screens.about")), h("div.row", ["easy", "hard"].map(deal)));
  }
  const sit = (player) => {
    seat.set({ player });
    if (player) act("land", { player });
  };
  const seats = [...view.players.map(({ id, name }) => [id, name]), [null, w("screens.nobody")]];
  return panel("phone", w("screens.whose"), choice(w("screens.whose"), seats, me?.id ?? null, sit),
    me && !me.scene && h("button.main", { onclick: () => sit(me.id) }, w("screens.land")));
}

function searching(state, view, me) {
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
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
    if (x >= 0 && x <= width && y >= 0 && y <= height) ring(x, y);
  };
  const onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const at = cursor ?? [width / 2, height / 2];
    if (step) cursor = at.map((each, axis) => Math.min(view.size[axis], Math.max(0, each + step[axis] * CURSOR_STEP)));
    else if (event.key === "Enter" || event.key === " ") ring(...at);
    else return;
    event.preventDefault();
    table.redraw();
  };
  const slots = Array.from({ length: view.most_rings }, (_, n) => h("i", { class: n < me.rings.length && "on" }));
  return [
    h("div.now.mine",
      wanted?.picture && h("img.wanted", { src: picture(wanted.picture), alt: "" }),
      h("div.says", h("h2", view.counting ? w("how_many", { name: named(view, view.counting) }) : w("find", { name: wanted?.name })),
        h("p.found", { role: "status" }, slots, unseen(w("rings", { count: me.rings.length })), me.name)),
      state.seconds_left !== null && timer(state, view)),
    h("div.window", { class: [isZoomed && "zoomed", isVeiled && "veiled"] },
      h("svg.scene", { viewBox: `0 0 ${width} ${height}`, tabindex: 0, role: "application", "aria-label": w("scene", { name: me.scene_name }), onclick, onkeydown },
        h("image", { href: picture(me.scene), width, height }),
        me.rings.map(([cx, cy, size]) => h("g.ring", { key: `${cx},${cy}` }, [0, 1].map(() => h("circle", { cx, cy, r: size * 0.7 })))),
        miss && h("path.miss", { d: `M${miss.x - 16} ${miss.y - 16}l32 32m0-32-32 32` }),
        cursor && h("circle.cursor", { cx: cursor[0], cy: cursor[1], r: 30 })),
      isVeiled && h("p", w(me.waits ? "wait" : "paused"))),
    h("div.row.helps",
      h("button", { "aria-pressed": isZoomed, onclick: () => ((isZoomed = !isZoomed), table.redraw()) }, icon("glass"), w(isZoomed ? "smaller" : "bigger")),
      button(me.clue, { anyTime: true }, icon("bulb"), w("clue"))),
  ];
}

function showOptions(wanted) {
  showsOptions = wanted;
  table.redraw();
}

const options = (state, view) =>
  sheet(w("options"), () => showOptions(false),
    h("h3", w("timer")),
    h("div.choice", view.timers.map(([seconds, each]) =>
      button(each, { anyTime: true, "aria-label": each.label, "aria-pressed": seconds === state.options.timer_seconds }, seconds || w("no_timer")))),
    view.options.map(({ name, is_on, flip }) => toggle(name, is_on, () => tap(flip, true))));

export function cover() {
  const line = { fill: "none", "stroke-linecap": "round" };
  return h("svg", { viewBox: "0 0 240 124", "aria-hidden": true, style: "background:linear-gradient(140deg,#1fc2c2,#2552c9)" },
    h("circle", { cx: 36, cy: 30, r: 13, fill: "#fbbfcb" }), h("circle", { cx: 212, cy: 26, r: 9, fill: "#9bd685" }),
    h("circle", { cx: 94, cy: 66, r: 40, fill: "#ffb36b" }),
    h("path", { d: "M62 46q34 8 60-6M56 70q40 12 76-8", stroke: "#ff8f6b", "stroke-width": 7, ...line }),
    h("path", { d: "M55 72C14 102 70 104 112 84s62-48 16-40", stroke: "#fff3c9", "stroke-width": 6, ...line }),
    h("path", { d: "M182 86l24 24", stroke: "#1d2145", "stroke-width": 13, ...line }),
    h("circle", { cx: 162, cy: 64, r: 30, fill: "#e8fbff", stroke: "#1d2145", "stroke-width": 7 }),
    h("path", { d: "m162 45 6 12 13 2-10 9 3 13-12-6-12 6 3-13-10-9 13-2z", fill: "#ffd25e", stroke: "#1d2145", "stroke-width": 3, "stroke-linejoin": "round" }));
}
