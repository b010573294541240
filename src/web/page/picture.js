// Shows an SVG that palc drew. palc escapes the names in it, and the page's policy runs no script from it.
import { button, element } from "./dom.js";

const SCALE = 1.2;
/** A wider picture may shrink too far to be read, so it can be enlarged and scrolled. */
const WIDE = 400;

/**
 * @param {string | undefined} svg
 * @param {string} label what a screen reader says in its place
 */
export function picture(svg, label) {
  if (!svg) return element("p", { class: "note" }, "This model is too large to draw.");
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  if (!(drawing instanceof SVGSVGElement) || drawing.querySelector("parsererror"))
    return element("p", { class: "note" }, "The picture could not be read.");
  const { width } = drawing.viewBox.baseVal;
  drawing.setAttribute("aria-hidden", "true");
  drawing.style.width = `${width * SCALE}px`;
  const frame = element(
    "div",
    { class: "picture", role: "img", "aria-label": label, tabindex: "0" },
    drawing,
  );
  const zoom = button(
    "Enlarge",
    () => (zoom.textContent = frame.classList.toggle("enlarged") ? "Fit" : "Enlarge"),
    { class: "link" },
  );
  return element("div", {}, frame, width > WIDE ? zoom : "");
}
