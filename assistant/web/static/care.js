// Looking after the table.

import { h } from "./dom.js";
import { buttons, choice, icon, panel, toggle, unseen } from "./parts.js";
import { button, fetched, notify, post, request, t, table, tap } from "./table.js";

const ANY_TIME = { anyTime: true };
let overview = { devices: [], printouts: [], history: [], uploads: [] };
let asOf;
let paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
let findings = [];
let busyWith = null;
const reports = {};

export function care(isNew, ownPanels) {
  const { settings, state } = table.now;
  const moment = `${settings.devices} ${state.game} ${state.over} ${state.awaiting}`;
  if (isNew || moment !== asOf) look();
  asOf = moment;
  return [
    h("h2.heading", t("care.heading")),
    h(
      "div.panels",
      voice(settings),
      bedtime(settings),
      panel(
        "microphone",
        t("care.sound"),
        h(
          "div.row",
          h("button", { onclick: () => post("/api/speaker") }, t("care.test_speaker")),
          settings.sound.map((each) => button(each, ANY_TIME)),
        ),
      ),
      printing(),
      overview.uploads.map(adding),
      ownPanels,
      history(),
      checkUp(),
      devices(settings),
      settings.shut_down &&
        panel(
          "power",
          t("care.power"),
          h("p", t("care.power_about")),
          buttons([settings.shut_down], ANY_TIME),
        ),
    ),
  ];
}

async function look() {
  overview = await request("GET", "/api/care").catch(() => overview);
  table.redraw();
}

/** The table does one slow job at a time. */
async function slowly(name, work) {
  if (busyWith) return;
  busyWith = name;
  notify("");
  await work().catch((error) => notify(error.message));
  busyWith = null;
  table.redraw();
}

const slowButton = (name, work, ...inside) =>
  h(
    "button",
    {
      key: name,
      "data-job": name,
      "aria-busy": busyWith === name,
      onclick: () => slowly(name, work),
    },
    inside,
    busyWith === name && unseen(t("working")),
  );

function voice(settings) {
  const step = (each, index) =>
    button(
      each,
      {
        ...ANY_TIME,
        "aria-label": each.label,
        "aria-pressed": index + 1 === settings.volume,
        class: index < settings.volume && "lit",
        style: `--step:${index}`,
      },
      "",
    );
  const [slower, faster] = settings.speeds;
  return panel(
    "sound",
    t("care.voice"),
    h("h3", t("care.volume"), h("output", settings.volume)),
    h("div.steps", { role: "group", "aria-label": t("care.volume") }, settings.volumes.map(step)),
    h("h3", t("care.speed"), h("output", t("care.times", { speed: settings.speed }))),
    buttons([slower, faster], ANY_TIME),
    toggle(t("care.brief"), settings.is_brief, () => tap(settings.brief, true)),
    settings.languages.length > 1 && [
      h("h3", t("care.language")),
      buttons(settings.languages, ANY_TIME),
    ],
    h("p", t("care.name")),
    button(settings.usual_wake_word, ANY_TIME),
  );
}

function bedtime({ minutes_to_bedtime: count, bedtimes, cancel_bedtime }) {
  const option = ([minutes, each]) =>
    button(each, { ...ANY_TIME, "aria-label": each.label }, t("care.minutes", { count: minutes }));
  return panel(
    "moon",
    t("care.bedtime"),
    h("p", count === null ? t("care.bedtime_about") : t("care.bedtime_in", { count })),
    h("div.row", bedtimes.map(option), button(cancel_bedtime, ANY_TIME)),
  );
}

function printing() {
  const save = (id) => async () => {
    const answer = await fetched("GET", `/api/print/${encodeURIComponent(id)}?paper=${paper}`);
    const href = URL.createObjectURL(await answer.blob());
    Object.assign(document.createElement("a"), { href, download: `${id}.pdf` }).click();
  };
  const papers = ["a4", "letter"].map((size) => [size, t(`print.${size}`)]);
  return panel(
    "print",
    t("print.heading"),
    choice(t("print.paper"), papers, paper, (size) => ((paper = size), table.redraw())),
    h(
      "div.list",
      overview.printouts.map(({ id, label }) =>
        slowButton(id, save(id), h("span", label), h("small", "PDF")),
      ),
    ),
  );
}

function adding({ id, suffixes, megabytes }) {
  const limits = t("upload.limits", { suffixes: suffixes.join(" "), megabytes });
  const send = async (file) => {
    const { name } = file;
    const tell = (key, lines = []) => {
      reports[id] = { key, heading: t(`upload.${key}`, { name }), lines };
      table.redraw();
    };
    if (file.size > megabytes * 1e6) return tell("refused", [limits]);
    tell("checking");
    try {
      tell(
        "kept",
        (await request("PUT", `/api/upload/${id}?name=${encodeURIComponent(name)}`, file)).report,
      );
      await look();
    } catch (error) {
      tell("refused", error.answer?.report ?? [error.message]);
    }
  };
  const onchange = async ({ target }) => {
    if (target.files.length) await slowly(id, () => send(target.files[0]));
    target.value = ""; // so that the same file can be chosen again, once mended
  };
  const report = reports[id];
  return panel(
    "add",
    t(`upload.${id}.heading`),
    h("p", t(`upload.${id}.about`), " ", limits),
    h(
      "label.button",
      { "aria-busy": busyWith === id },
      t(`upload.${id}.choose`),
      h("input.unseen", { type: "file", name: id, onchange }),
    ),
    h(
      "div.report",
      { role: "status", class: report?.key },
      report && [
        h("b", { key: report.key, "data-shows": true }, report.heading),
        h(
          "ul",
          report.lines.map((line) => h("li", line)),
        ),
      ],
    ),
  );
}

function history() {
  const record = ({ title, text, card }) =>
    h(
      "li",
      h("div", h("b", title), h("p", text)),
      card &&
        h(
          "a.button",
          { href: `/api/result/${encodeURIComponent(card)}`, target: "_blank" },
          t("history.card"),
        ),
    );
  return panel(
    "cup",
    t("history.heading"),
    overview.history.length
      ? h("ul.records", { tabindex: 0 }, overview.history.map(record))
      : h("p", t("history.none")),
    button(table.now.settings.forget_us, ANY_TIME),
  );
}

function checkUp() {
  const run = async () => (findings = await request("POST", "/api/doctor", {}));
  const finding = ({ status, topic, text }) =>
    h(
      "li",
      { class: status },
      icon({ ok: "yes", note: "minus", failed: "close" }[status]),
      h("div", h("b", topic), unseen(`: ${t(`doctor.${status}`)}.`), h("p", text)),
    );
  return panel(
    "heart",
    t("doctor.heading"),
    slowButton("doctor", run, t("doctor.run")),
    h("ul.findings", { "aria-live": "polite" }, findings.map(finding)),
  );
}

function devices(settings) {
  const device = ({ id, kind, is_this }) => {
    const plain = t(`devices.kind.${kind}`);
    const name = is_this ? t("devices.this", { kind: plain }) : plain;
    const onclick = () => post("/api/forget", { device: id }).then(look);
    return h(
      "li",
      { key: id },
      h("b", name),
      h(
        "button",
        { onclick, "aria-label": t("devices.forget_it", { kind: name }) },
        t("devices.forget"),
      ),
    );
  };
  return panel(
    "phone",
    t("devices.heading"),
    h("ul.records.devices", overview.devices.map(device)),
    button(settings.connect, ANY_TIME),
  );
}
