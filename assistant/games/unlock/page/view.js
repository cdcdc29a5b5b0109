import { h } from "/static/dom.js";
import { banner, buttons, choice, field, form, icon, iconButton, minutes, panel, sheet, toggle, unseen } from "/static/parts.js";
import { act, button, memory, picture, say, t, table, tap } from "/static/table.js";

const w = (key, values) => t(`unlock.${key}`, values);
const HURRY_SECONDS = 300;
const ZOOMS = [1, 2, 3.5];
const LONGEST_ENTRY = 8;
const OTHER_COLOUR = { red: "blue", blue: "red" };
let opened = null; // a sheet: {name, ...what it is about}
let lessonForm = "code";

function open(name, about = {}) {
  opened = name && { name, ...about };
  table.redraw();
}
const close = () => open(null);
const change = (changes) => (Object.assign(opened, changes), table.redraw());

export function stage() {
  const { state, view } = table.now;
  const other = { choosing, naming, teaching }[view.phase];
  if (other) return (opened = null), other(view);
  const inPlay = view.cards.filter((each) => !each.is_used && !each.is_put_away && !state.over);
  const discards = view.cards.filter((each) => !inPlay.includes(each));
  const shown = opened && { keypad, card: closeUp, options }[opened.name](view, inPlay);
  if (!shown) opened = null;
  return [
    state.over && outcome(state, view),
    !(view.is_guided && state.clock === "off" && inPlay.length) && status(state, view),
    view.phase === "ready" && view.is_guided && h("div.poster", cover()),
    !state.over && !view.is_guided && tools(view),
    view.is_guided ? inPlay.map((each) => puzzle(each, view)) : view.machine && machine(view),
    view.modifiers.length > 0 && h("div.row", view.modifiers.map(({ kind, number }) => emblem(kind, `+${number}`))),
    !view.is_guided && h("div.deck", inPlay.map(small)),
    view.hints.length > 0 && hints(view),
    discards.length > 0 && h("details", h("summary", w("discards", { count: discards.length })), h("div.deck", discards.map(small))),
    shown,
  ];
}

function choosing(view) {
  const entry = ({ kind, about, difficulty, minutes, start }) =>
    button(start, { class: ["adventure", `is-${kind}`] },
      h("b", start.label), about && h("span", about),
      h("small", [w(`kind.${kind}`), difficulty && w(`difficulty.${difficulty}`), minutes && w("minutes", { count: minutes })].filter(Boolean).join(" · ")));
  return [h("h2.heading", w("choose")), h("div.adventures", view.adventures.map(entry))];
}

function status(state, view) {
  const used = state.seconds_played + state.seconds_lost;
  const isCountdown = state.clock === "countdown";
  const tally = (name) => state[name] > 0 && w(`tally.${name}`, { count: state[name] });
  const notes = [state.paused && !state.over && state.clock !== "off" && w("paused"), ...["hints", "penalties", "wrong_codes"].map(tally)];
  return h("div.status", { class: [state.paused && "paused", isCountdown && state.seconds_left < HURRY_SECONDS && "hurry"] },
    state.clock !== "off" && h("p.clock", { role: "timer" }, minutes(isCountdown ? state.seconds_left : used)),
    h("div.says", h("h2", state.title), h("p", notes.filter(Boolean).join(" · "))),
    iconButton("care", w("options"), { onclick: () => open("options") }),
    isCountdown && h("i.fuse", { style: `--left:${Math.max(0, state.seconds_left) / view.limit}` }));
}

function outcome(state, view) {
  const light = (_, n) => h("i", { class: n < state.lights && "on" });
  return [
    banner(w(state.won ? "won" : "lost"), state.won),
    view.most_lights > 0 &&
      h("p.lights", { role: "img", "aria-label": w("lights", { count: state.lights }) }, Array.from({ length: view.most_lights }, light)),
  ];
}

function tools() {
  const tool = (mode, name) =>
    h("button", { "data-opens": mode, class: mode, onclick: () => open("keypad", { mode, entry: "" }) }, icon(name), w(`tool.${mode}`));
  return h("div.tools", tool("draw", "card"), tool("combine", "plus"), tool("code", "lock"));
}

const emblem = (kind, text) => h("span.emblem", { class: kind }, text, unseen(w(`colour.${kind}`)));
const drawing = (card, props) =>
  card.picture && h("img", { src: picture(card.picture), alt: w("picture", card), draggable: "false", ...props });

const small = (card) =>
  h("button.card", { key: card.id, "data-card": card.id, class: card.kind, onclick: () => open("card", { id: card.id, zoom: 0 }) },
    h("span.head", emblem(card.kind, card.id), h("b", card.title)),
    drawing(card, { alt: "" }) || h("span.words", card.text));

function closeUp(view, inPlay) {
  const card = view.cards.find((each) => each.id === opened.id);
  if (!card) return null;
  const done = { then: close };
  const moved = (action) => () => (act(action, { card: card.id }), close());
  const partners = [...inPlay, ...view.modifiers].filter((each) => each.kind === OTHER_COLOUR[card.kind] && !/[A-Z]/.test(each.id ?? ""));
  const partner = (each) =>
    h("button.partner", { "data-with": each.number, onclick: () => (act("combine", { sum: `${card.id}+${each.number}` }), close()) },
      emblem(each.kind, each.id ?? `+${each.number}`), each.title);
  const isLive = !table.now.state.over && !card.is_used;
  return sheet(card.title || w("card", { card: card.id }), close,
    h("div.face", { class: card.kind }, card.picture && magnifier(card),
      h("p", !view.is_guided && emblem(card.kind, card.id), h("span", card.text))),
    isLive && !view.is_guided && [
      partners.length > 0 && /\d/.test(card.id) && [h("h3", icon("plus"), w("use_with")), h("div.row", partners.map(partner))],
      h("div.row.doing",
        button(card.machine, { ...done, class: "main" }, w("use_machine")),
        card.kind === "code" && h("button.main", { onclick: () => open("keypad", { mode: "code", entry: "", card: card.number }) }, icon("lock"), w("tool.code")),
        button(card.hint, done, icon("bulb"), w("button.hint")),
        button(card.hidden, done, icon("glass"), w("hidden")),
        button(card.read, {}, icon("sound"), w("read")),
        h("button", { "data-moves": card.id, onclick: moved(card.is_put_away ? "take_back" : "discard") }, w(card.is_put_away ? "take_back" : "discard"))),
    ]);
}

/** A touch zooms in on that spot, and at last out again. */
function magnifier(card) {
  const zoom = (glass, across, down) => {
    change({ zoom: (opened.zoom + 1) % ZOOMS.length });
    glass.scrollTo(across * glass.scrollWidth - glass.clientWidth / 2, down * glass.scrollHeight - glass.clientHeight / 2);
  };
  const onclick = ({ target, offsetX, offsetY }) => zoom(target.parentNode, offsetX / target.width, offsetY / target.height);
  return h("div.magnifier",
    h("div.glass", { tabindex: 0, role: "group", "aria-label": w("picture", card) }, drawing(card, { onclick, style: `--zoom:${ZOOMS[opened.zoom]}` })),
    iconButton("glass", w("zoom"), { onclick: ({ currentTarget }) => zoom(currentTarget.previousSibling, 0.5, 0.5) }));
}

function keypad(view) {
  const { mode, entry, card } = opened;
  if (table.now.state.over) return null;
  const send = async (action) => {
    const data = { code: { code: entry, card: String(card ?? "") }, combine: { sum: entry } }[action] ?? { card: entry };
    if (await act(action, data)) close();
    else if (opened) change({ entry: "" });
  };
  const type = (text) => change({ entry: text.slice(0, LONGEST_ENTRY) });
  const key = (text) => h("button", { type: "button", "data-digit": text, onclick: () => type(entry + text) }, text);
  const onkeydown = (event) => {
    if (event.key === "Backspace") type(entry.slice(0, -1));
    else if (/^[0-9a-z+]$/i.test(event.key) && !event.ctrlKey && !event.metaKey) type(entry + event.key.toUpperCase());
    else return;
    event.currentTarget.querySelector("output").focus();
  };
  const onEnter = ({ key }) => key === "Enter" && entry && send(mode);
  const also = (action) => h("button", { type: "button", disabled: !entry, onclick: () => send(action) }, w(`keypad.${action}`));
  return sheet(w(`keypad.heading.${mode}`), close,
    h("div.keypad", { class: mode, onkeydown },
      h("output", { tabindex: 0, autofocus: true, onkeydown: onEnter, "aria-label": w(`keypad.heading.${mode}`) }, entry),
      [..."123456789"].map(key), mode === "combine" ? key("+") : h("span"), key("0"),
      h("button", { type: "button", "aria-label": w("keypad.rub"), onclick: () => type(entry.slice(0, -1)) }, icon("rub")),
      h("button.main", { "data-sends": mode, disabled: !entry, onclick: () => send(mode) }, w(`keypad.${mode}`))),
    mode === "draw" && view.is_companion && h("div.row.doing", ["hint", "machine"].map(also)));
}

const enlargeable = (card) =>
  h("button.enlarge", { "aria-label": w("zoom"), onclick: () => open("card", { id: card.id, zoom: 0 }) }, drawing(card));

function puzzle(card, view) {
  return h("div.puzzle", { key: card.id, "data-shows": true },
    h("article.page", h("h3", card.title),
      card.picture && enlargeable(card),
      h("p", card.text),
      card.lines.length > 0 && h("ol", card.lines.map((line) => h("li", line))),
      card.ask && h("p.ask", card.ask)),
    view.machine ? machine(view)
      : h("button.main", { "data-opens": "code", onclick: () => open("keypad", { mode: "code", entry: "" }) }, icon("lock"), w("tool.code")));
}

function machine(view) {
  const { card, kind, title, options, dials, positions, gathered, takes_one } = view.machine;
  const draft = memory("unlock.machine", `${view.number}/${card}/${positions}`, { parts: dials.length ? positions : [] });
  const { parts } = draft;
  const operate = (tried) => (dials.length || draft.set({ parts: [] }), act("operate", { parts: tried }));
  const go = h("button.main", { "data-sends": "machine", disabled: !parts.length, onclick: () => operate(parts) }, w("machine.go"));
  const option = (name, onclick, isOn) => h("button.part", { "data-part": name, "aria-pressed": isOn, onclick }, name);
  const dial = ({ name, positions: all }, index) => {
    const turn = (step) => () => {
      const next = all[(all.indexOf(parts[index]) + step + all.length) % all.length];
      draft.set({ parts: parts.map((each, at) => (at === index ? next : each)) });
    };
    return h("div.dial", { role: "group", "aria-label": name }, h("small", name),
      iconButton("up", w("machine.next", { name }), { onclick: turn(1) }), h("output", parts[index]),
      iconButton("up", w("machine.before", { name }), { class: "before", onclick: turn(-1) }));
  };
  const typed = (submit) =>
    form({}, submit, field(w(`machine.${kind}`), "words", { required: true, maxlength: 80, autocapitalize: "off" }), h("button.main", w("machine.go")));
  const controls = {
    set: () => [
      h("div.parts", options.map((name) => {
        const isOn = parts.includes(name);
        return option(name, () => draft.set({ parts: isOn ? parts.filter((each) => each !== name) : [...parts, name] }), isOn || gathered.includes(name));
      })), go],
    one: () => h("div.parts", options.map((name) => option(name, () => act("operate", { parts: [name] }), gathered.includes(name) || null))),
    sequence: () => [
      h("div.tape", h("output", parts.join(" → ") || w("machine.sequence")),
        iconButton("rub", w("keypad.rub"), { onclick: () => draft.set({ parts: parts.slice(0, -1) }) })),
      h("div.parts", options.map((name) => option(name, () => draft.set({ parts: [...parts, name] }), null))), go],
    dials: () => [h("div.dials", dials.map(dial)), go],
    word: () => typed(({ words }) => act("operate", { parts: [words.trim()] })),
    sound: () => typed(({ words }) => say(words)),
  };
  const face = !view.is_guided && view.cards.find((each) => each.id === card);
  return h("section.console", { key: card, "data-shows": !view.is_guided, "aria-label": w("machine.label", { card }) },
    !view.is_guided && h("header", emblem("machine", card), h("h3", title), button(view.leave, { class: "round", "aria-label": view.leave?.label }, icon("close"))),
    face?.picture && enlargeable(face),
    h("div.controls", controls[takes_one ? "one" : kind]()));
}

const hints = (view) =>
  panel("bulb", w("hints"), h("ul.hints", view.hints.map(({ card, text }) => h("li", !view.is_guided && h("b", card), h("span", text)))));

const options = (view) =>
  sheet(w("options"), close, view.options.map(({ name, is_on, flip }) => toggle(name, is_on, () => tap(flip, true))));

const naming = (view) =>
  panel("card", w("teach.which"), buttons(view.boxes),
    form({}, (fields) => act("name_box", fields), field(w("teach.other_box"), "name", { required: true, maxlength: 40 }), h("button.main", w("teach.begin"))));

function teaching(view) {
  const number = (name, label, required) => field(w(`teach.${label}`), name, { inputmode: "numeric", pattern: "[0-9]{1,3}", required });
  const gives = field(w("teach.gives"), "gives", { placeholder: w("teach.gives_example") });
  const fields = {
    code: [field(w("teach.digits"), "code", { inputmode: "numeric", pattern: "[0-9]{3,8}", required: true }), number("card", "lock"), gives,
      field(w("teach.discards"), "discards"), h("label.tick", h("input", { type: "checkbox", name: "ends" }), w("teach.ends"))],
    hidden: [number("hidden", "hidden_number", true), number("card", "holder")],
    machine: [number("card", "its_card", true), field(w("teach.answer"), "answer", { placeholder: w("teach.answer_example") }), gives],
    hint: [number("card", "its_card", true), field(w("teach.words"), "text", { required: true, maxlength: 400 })],
  };
  const kinds = Object.keys(fields).map((kind) => [kind, w(`teach.kind.${kind}`)]);
  const counts = Object.entries(view.counts).map(([kind, count]) => w(`teach.count.${kind}`, { count }));
  return panel("card", w("teach.heading", view),
    h("p.counts", { role: "status" }, counts.join(" · ")),
    choice(w("teach.what"), kinds, lessonForm, (kind) => ((lessonForm = kind), table.redraw())),
    form({ key: lessonForm, class: "lesson" }, (given) => act(`teach_${lessonForm}`, given), fields[lessonForm], h("button.main", w("teach.save"))),
    toggle(w("teach.complete"), view.is_complete, () => tap(view.complete, true)));
}

export function care(toPlay) {
  const teach = table.now.starts.unlock.find(({ key }) => key.includes('"teach"'));
  return panel("card", teach.label, h("p", w("teach.about")), button(teach, { anyTime: true, then: toPlay }, w("teach.begin")));
}

export function cover() {
  const card = (x, turn, fill, text) =>
    h("g", { transform: `translate(${x} 66) rotate(${turn})` },
      h("rect", { x: -27, y: -38, width: 54, height: 76, rx: 9, fill: "#fffaf0" }), h("circle", { r: 18, fill }),
      h("text", { y: 7, fill: "#fff", "font-size": 20, "font-weight": 800, "text-anchor": "middle" }, text));
  return h("svg", { viewBox: "0 0 240 124", "aria-hidden": true, style: "background:linear-gradient(140deg,#7a55f0,#2c2a8c)" },
    card(54, -14, "#d8392f", "12"), card(186, 14, "#1f66c1", "30"),
    h("path", { d: "M101 56V38a19 19 0 0 1 37-6", fill: "none", stroke: "#e4e8ff", "stroke-width": 10, "stroke-linecap": "round" }),
    h("rect", { x: 86, y: 52, width: 68, height: 56, rx: 13, fill: "#ffd25e" }),
    h("path", { d: "M120 66a8 8 0 0 1 4 15l2 13h-12l2-13a8 8 0 0 1 4-15z", fill: "#1d2145" }));
}
