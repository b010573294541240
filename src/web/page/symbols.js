// The buttons that type symbols. They are one stop for the Tab key, and the arrow keys go between them.
import { button } from "./dom.js";

/** @import {Editor} from "./editor.js" */

/** Each has a face and a name, and then what goes before and after the cursor if that is not its face. */
const SYMBOLS = [
  ["¬", "not"],
  ["∧", "and"],
  ["∨", "or"],
  ["→", "implies"],
  ["↔", "if and only if"],
  ["[a]", "a knows"],
  ["⟨a⟩", "a thinks possible"],
  ["[*]", "common knowledge"],
  ["[ !]", "after announcing", "[", "!]"],
  ["⊤", "true"],
  ["⊥", "false"],
  ["φ", "phi"],
  ["ψ", "psi"],
];

/**
 * @param {HTMLElement} toolbar
 * @param {Editor} editor
 */
export function addSymbols(toolbar, editor) {
  const buttons = SYMBOLS.map(([face, name, before = face, after = ""], i) =>
    button(face, () => editor.insert(before, after), {
      "aria-label": name,
      title: name,
      tabindex: i ? "-1" : "0",
    }),
  );
  toolbar.append(...buttons);
  toolbar.addEventListener("keydown", ({ key, target }) => {
    if (key !== "ArrowRight" && key !== "ArrowLeft") return;
    const index = buttons.findIndex((one) => one === target) + (key === "ArrowRight" ? 1 : -1);
    const next = buttons[(index + buttons.length) % buttons.length];
    for (const one of buttons) one.tabIndex = one === next ? 0 : -1;
    next.focus();
  });
}
