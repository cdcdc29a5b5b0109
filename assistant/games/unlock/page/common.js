// The words, and which sheet is open.

import { t, table } from "/static/table.js";

export const w = (key, values) => t(`unlock.${key}`, values);
export let opened = null; // a sheet: {name, ...what it is about}
export function open(name, about = {}) {
  opened = name && { name, ...about };
  table.redraw();
}

export const forgetSheet = () => (opened = null);
export const close = () => open(null);
export const change = (changes) => (Object.assign(opened, changes), table.redraw());
