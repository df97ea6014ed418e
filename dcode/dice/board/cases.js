// The table of cases behind a step or a hint.

import { h, plainTable } from "../../ui/base.js";

const SHORT = 4;

/** A long table is cut into parts that stand side by side, so that "all 9 ways" can all be seen. */
export function cases(header, rows) {
  const across = rows.length <= SHORT ? 1 : header.length === 1 ? 3 : 2;
  const length = Math.ceil(rows.length / across);
  const parts = Array.from({ length: Math.ceil(rows.length / length) }, (_, part) =>
    plainTable(header, rows.slice(part * length, (part + 1) * length)),
  );
  return h(".dc-scroll.dc-cases", { tabindex: 0, role: "group", "aria-label": "The cases" }, parts);
}
