// The link to the table, and all that a screen may use.
//
// A game's view.js exports `stage()`, which describes the game, and `cover()`, its picture in the
// menu. It may export `care(toPlay)`, a panel of the settings. All are called again on any change.
// An element marked `data-shows` is scrolled to when it appears.

import { h } from "./dom.js";

const SILENT_MILLISECONDS = 25000; // the game speaks up every ten seconds
const RETRY_MILLISECONDS = 1000;
const NOTICE_MILLISECONDS = 5000;

export const table = {
  now: null, // the latest snapshot
  games: [],
  isAway: false,
  notice: "",
  redraw() {},
};

let lines = {};
let noticeTimer;

export async function learnWords() {
  ({ lines, games: table.games } = await request("GET", "/api/words"));
}

/** A line of content/en/page*.yaml. */
export function t(key, values = {}) {
  const form = { 0: "zero", 1: "one" }[values.count];
  const line = lines[key] ?? lines[`${key}.${form}`] ?? lines[`${key}.other`] ?? key;
  const known = { wake_word: table.now?.settings.wake_word, ...values };
  return line.replace(/\{(\w+)\}/g, (_, name) => known[name]);
}

export async function request(method, path, body) {
  const answer = await fetched(method, path, body);
  return answer.json();
}

/** Throws an error that can be shown, with the rest of the game's answer as `answer`. */
export async function fetched(method, path, body) {
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  const answer = await fetch(path, { method, body: sent }).catch(() => {
    throw new Error(t("unreachable"));
  });
  if (answer.status === 401) location.reload();
  if (answer.ok) return answer;
  const told = await answer.json().catch(() => ({}));
  throw Object.assign(new Error(told.error ?? t("unreachable")), { answer: told });
}

export function notify(text) {
  table.notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, NOTICE_MILLISECONDS, "");
  table.redraw();
}

/** Gives the game's answer, or shows why there is none. */
export async function post(path, body = {}) {
  notify("");
  try {
    return await request("POST", path, body);
  } catch (error) {
    notify(error.message);
  }
}

export const say = (text) => post("/api/say", { text });
/** Asks the game's `GamePage.do`. */
export const act = (action, data) => post(`/api/do/${action}`, data);
/** It counts only if nobody else has said anything first, unless it is fine `anyTime`. */
export const tap = ({ key }, anyTime) =>
  post("/api/tap", anyTime ? { key } : { key, turn: table.now.turn });
export const picture = (name) => `/api/picture/${encodeURIComponent(name)}`;

/** One of the game's `Button`s. */
export function button(offered, props = {}, ...inside) {
  if (!offered) return null;
  const { anyTime, then, ...rest } = props;
  const onclick = ({ detail }) => {
    if (detail > 1 && !anyTime) return; // a double tap would answer the next question too
    tap(offered, anyTime);
    then?.();
  };
  const look = [offered.main && "main", props.class].flat();
  const shown = inside.length ? inside : offered.label;
  return h(
    "button",
    { key: offered.key, "data-key": offered.key, onclick, ...rest, class: look },
    shown,
  );
}

/** What this device alone keeps, until `occasion` changes. It lasts through a reload. */
export function memory(name, occasion, fresh) {
  const kept = (memories[name] ??= JSON.parse(sessionStorage.getItem(name)) ?? {});
  if (kept.occasion !== occasion) Object.assign(kept, { occasion, values: fresh });
  const set = (changes) => {
    Object.assign(kept.values, changes);
    sessionStorage.setItem(name, JSON.stringify(kept));
    table.redraw();
  };
  return { ...fresh, ...kept.values, set };
}
const memories = {};

/** Follows the table for good. Resolves at its first word. */
export function watch() {
  let source, timer, began;
  const again = (milliseconds) => {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  };
  function connect() {
    source?.close();
    source = new EventSource("/api/events");
    again(SILENT_MILLISECONDS);
    source.onmessage = ({ data }) => {
      again(SILENT_MILLISECONDS);
      table.now = JSON.parse(data) ?? table.now;
      table.isAway = false;
      table.redraw();
      if (table.now) began();
    };
    source.onerror = () => {
      source.close();
      table.isAway = true;
      table.redraw();
      again(RETRY_MILLISECONDS);
      fetched("GET", "/api/state").catch(() => {}); // which notices being forgotten
    };
  }
  // A sleeping phone's connection may be dead without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
  return new Promise((resolve) => (began = resolve));
}
