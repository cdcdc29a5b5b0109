// What was heard and said, the buttons for what can be done now, and the line to type on.

import { h } from "./dom.js";
import { buttons, form, icon, iconButton, sheet, unseen } from "./parts.js";
import { button, say, t, table } from "./table.js";

const LONGEST_LINE = 500;
const LONG_REPLY = 160;
let showsMore = false;
let isTall = false;
let followed;

export function talk(face) {
  const { lines, buttons: offered } = table.now;
  const said = lines.length ? lines : [{ id: 0, say: t("talk.hello") }];
  const grow = () => ((isTall = !isTall), table.redraw());
  return h(
    "aside.talk",
    { "aria-label": t("talk.label"), class: isTall && "tall" },
    iconButton("up", t("talk.earlier"), { class: "grow", "aria-expanded": isTall, onclick: grow }),
    lines.length < 2 && face,
    h("div.log", { role: "log", tabindex: 0, "aria-label": t("talk.label") }, said.map(line)),
    h("p.notice", { role: "alert" }, table.notice),
    h(
      "div.answers",
      { tabindex: -1 },
      offered.map((each) => button(each)),
    ),
    form(
      { class: "typing" },
      send,
      iconButton("more", t("talk.more"), {
        "aria-haspopup": "dialog",
        onclick: () => showMore(true),
      }),
      h("input", {
        name: "text",
        maxlength: LONGEST_LINE,
        enterkeyhint: "send",
        placeholder: t("talk.type"),
        "aria-label": t("talk.type"),
      }),
      iconButton("send", t("talk.send"), { type: "submit" }),
    ),
    showsMore && more(),
  );
}

/** Scrolls to a new line, and to its start if it is long. */
export function followTalk() {
  const log = document.querySelector(".log");
  if (!followed) new ResizeObserver(() => scrollToLatest(log)).observe(log);
  if (log.lastElementChild !== followed) scrollToLatest(log);
}

function scrollToLatest(log) {
  followed = log.lastElementChild;
  log.scrollTop = followed.offsetTop;
}

function send({ text }) {
  if (!text.trim()) return;
  document.querySelector(".typing").reset();
  say(text);
}

const line = ({ id, heard, say: reply }) =>
  h(
    "div.line",
    { key: id },
    heard && h("p.heard", unseen(`${t("talk.you")} `), heard),
    reply && h("p.said", { class: reply.length > LONG_REPLY && "long" }, reply),
  );

function showMore(wanted) {
  showsMore = wanted;
  table.redraw();
}

function more() {
  const close = () => showMore(false);
  const example = (text) => h("button.example", { onclick: () => (say(text), close()) }, text);
  return sheet(
    t("talk.more"),
    close,
    buttons(table.now.common, { then: close }),
    table.now.suggestions.length > 0 && h("h3", icon("microphone"), t("talk.examples")),
    h("div.row", table.now.suggestions.map(example)),
  );
}
