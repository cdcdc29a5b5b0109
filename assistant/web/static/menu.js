// The games to choose from, and the family's scoreboard.

import { h } from "./dom.js";
import { icon, panel, standings, unseen } from "./parts.js";
import { button, t, table } from "./table.js";

export function menu(views, toPlay) {
  const { starts, state, wins } = table.now;
  const game = ({ name, title, page }) => {
    const [usual, ...others] = starts[name];
    const isOn = name === state.game && !state.over;
    const inside = [icon("play"), t(isOn ? "menu.back" : "menu.play"), unseen(title)];
    return h(
      "article.box",
      { key: name },
      h("div.cover", views[name]?.cover()),
      h(
        "div.about",
        h("header", h("h3", title), page && h("p", t(`${name}.about`))),
        h(
          "div.row",
          isOn
            ? h("button.main", { onclick: toPlay }, inside)
            : button(usual, { anyTime: true, then: toPlay }, inside),
          others.map((each) => button(each, { anyTime: true, then: toPlay })),
        ),
      ),
    );
  };
  return [
    h("h2.heading", t("menu.heading")),
    h("div.boxes", table.games.map(game)),
    wins.length > 0 && panel("cup", t("menu.wins"), standings(wins)),
  ];
}
