// The forms that teach a box.

import { h } from "/static/dom.js";
import { buttons, choice, field, form, panel, toggle } from "/static/parts.js";
import { act, button, table, tap } from "/static/table.js";
import { w } from "./common.js";

let lessonForm = "code";

export const naming = (view) =>
  panel(
    "card",
    w("teach.which"),
    buttons(view.boxes),
    form(
      {},
      (fields) => act("name_box", fields),
      field(w("teach.other_box"), "name", { required: true, maxlength: 40 }),
      h("button.main", w("teach.begin")),
    ),
  );

export function teaching(view) {
  const number = (name, label, required) =>
    field(w(`teach.${label}`), name, { inputmode: "numeric", pattern: "[0-9]{1,3}", required });
  const gives = field(w("teach.gives"), "gives", { placeholder: w("teach.gives_example") });
  const fields = {
    code: [
      field(w("teach.digits"), "code", {
        inputmode: "numeric",
        pattern: "[0-9]{3,8}",
        required: true,
      }),
      number("card", "lock"),
      gives,
      field(w("teach.discards"), "discards"),
      h("label.tick", h("input", { type: "checkbox", name: "ends" }), w("teach.ends")),
    ],
    hidden: [number("hidden", "hidden_number", true), number("card", "holder")],
    machine: [
      number("card", "its_card", true),
      field(w("teach.answer"), "answer", { placeholder: w("teach.answer_example") }),
      gives,
    ],
    hint: [
      number("card", "its_card", true),
      field(w("teach.words"), "text", { required: true, maxlength: 400 }),
    ],
  };
  const kinds = Object.keys(fields).map((kind) => [kind, w(`teach.kind.${kind}`)]);
  const counts = Object.entries(view.counts).map(([kind, count]) =>
    w(`teach.count.${kind}`, { count }),
  );
  return panel(
    "card",
    w("teach.heading", view),
    h("p.counts", { role: "status" }, counts.join(" · ")),
    choice(w("teach.what"), kinds, lessonForm, (kind) => ((lessonForm = kind), table.redraw())),
    form(
      { key: lessonForm, class: "lesson" },
      (given) => act(`teach_${lessonForm}`, given),
      fields[lessonForm],
      h("button.main", w("teach.save")),
    ),
    toggle(w("teach.complete"), view.is_complete, () => tap(view.complete, true)),
  );
}

export function care(toPlay) {
  const teach = table.now.starts.unlock.find(({ key }) => key.includes('"teach"'));
  return panel(
    "card",
    teach.label,
    h("p", w("teach.about")),
    button(teach, { anyTime: true, then: toPlay }, w("teach.begin")),
  );
}
