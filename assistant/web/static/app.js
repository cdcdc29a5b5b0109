// The frame around every screen.

import { care } from "./care.js";
import { described, h, render } from "./dom.js";
import { menu } from "./menu.js";
import { icon } from "./parts.js";
import { learnWords, t, table, watch } from "./table.js";
import { followTalk, talk } from "./talk.js";

const views = {};
const root = document.createElement("div");
let screen = "play";
let shown; // the screen and game that were last drawn
let language;
let face;

export async function start(quibble) {
  await learnWords();
  const games = table.games.filter((game) => game.page).map((game) => game.name);
  const load = async (game) => (views[game] = await import(`/games/${game}/view.js`));
  const styles = ["/static/app.css", ...games.map((game) => `/games/${game}/view.css`)];
  await Promise.all([...games.map(load), ...styles.map(addStyle), watch()]);
  root.id = "app";
  document.body.append(root);
  face = described(quibble);
  table.redraw = draw;
  table.redraw();
}

function addStyle(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

function go(to) {
  screen = to;
  table.redraw();
}

function draw() {
  const { now } = table;
  const { game } = now.state;
  if ((language ??= now.settings.language) !== now.settings.language) location.reload();
  if (shown && game !== shown.game && screen === "games") screen = "play";
  const current = screen === "play" && !game ? "games" : screen;
  const title = table.games.find((each) => each.name === game)?.title;
  const isNew = shown?.current !== current || (current === "play" && shown.game !== game);
  const hadFocus = root.contains(document.activeElement) && document.activeElement;
  const wasOpen = root.querySelector("dialog");
  const screens = {
    play: () => views[game]?.stage(),
    games: () => menu(views, () => go("play")),
    care: () =>
      care(
        isNew,
        Object.values(views).map((view) => view.care?.(() => go("play"))),
      ),
  };
  shown = { current, game };
  document.documentElement.lang = language;
  Object.assign(root.dataset, { turn: now.turn, activity: now.activity });
  render(
    root,
    h(
      "header.top",
      face,
      h(
        "div.titles",
        h("h1", title ?? t("host")),
        h(
          "p",
          { role: table.isAway && "alert", key: table.isAway, class: table.isAway && "away" },
          table.isAway ? t("away") : doing(now),
        ),
      ),
      h(
        "nav",
        { "aria-label": t("tabs.label") },
        [game && "play", "games", "care"].map(
          (name) =>
            name &&
            h(
              "button",
              {
                key: name,
                "data-screen": name,
                "aria-current": name === current && "page",
                onclick: () => go(name),
              },
              icon(name),
              h("span", t(`tabs.${name}`)),
            ),
        ),
      ),
    ),
    h(
      "main",
      {
        key: current === "play" ? game : current,
        class: current === "play" ? game : current,
        tabindex: -1,
      },
      screens[current](),
    ),
    talk(face),
  );
  root.querySelectorAll("dialog:not([open])").forEach((dialog) => dialog.showModal());
  showWhatIsNew();
  keepFocus(hadFocus, wasOpen);
  followTalk();
}

function doing({ activity, settings }) {
  const count = settings.minutes_to_bedtime;
  const isIdle = !activity || activity === "listening";
  return isIdle && count !== null
    ? t("care.bedtime_in", { count })
    : t(`activity.${activity ?? "typed"}`);
}

const seen = new WeakSet();
function showWhatIsNew() {
  const fresh = [...root.querySelectorAll("[data-shows]")].filter((each) => !seen.has(each));
  fresh.forEach((each) => seen.add(each));
  fresh[0]?.scrollIntoView({ block: "nearest" });
}

// Someone at a keyboard is not thrown back to the top when their button goes.
let opener;
function keepFocus(hadFocus, wasOpen) {
  const isOpen = root.querySelector("dialog");
  if (isOpen && !wasOpen) opener = hadFocus;
  if (isOpen || !(hadFocus || wasOpen) || root.contains(document.activeElement)) return;
  const back = wasOpen && opener?.isConnected && opener;
  (back || root.querySelector(".answers")).focus({ preventScroll: true });
}
