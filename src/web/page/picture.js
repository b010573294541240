// Shows an SVG that palc drew. palc escapes the names in it, and the page's policy runs no script from it.
import { element } from "./dom.js";

/** Below this share of its own size a picture's labels are too small to read, so it scrolls. */
const LEAST_SCALE = 0.6;

/**
 * @param {string | undefined} svg
 * @param {string} label what a screen reader says in its place
 */
export function picture(svg, label) {
  if (!svg) return element("p", { class: "note" }, "This model is too large to draw.");
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  if (!(drawing instanceof SVGSVGElement) || drawing.querySelector("parsererror"))
    return element("p", { class: "note" }, "The picture could not be read.");
  drawing.setAttribute("aria-hidden", "true");
  drawing.style.minWidth = `${drawing.viewBox.baseVal.width * LEAST_SCALE}px`;
  return element("div", { class: "picture", role: "img", "aria-label": label, tabindex: "0" }, drawing);
}
