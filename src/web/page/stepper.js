// Goes through a puzzle one statement at a time, with the picture and the reason why each world goes.
import { button, counted, element } from "./dom.js";
import { picture } from "./picture.js";

/** @import {Step, Story} from "./types.js" */

const MOST_REASONS = 200;

/** @param {Step} step */
function reasons({ removed = [] }) {
  const items = removed
    .slice(0, MOST_REASONS)
    .map(({ world, reason }) => element("li", {}, element("strong", {}, world), ` goes: ${reason}`));
  if (removed.length > items.length)
    items.push(element("li", {}, `And ${removed.length - items.length} more.`));
  return items.length ? element("ul", { class: "reasons" }, ...items) : "";
}

/** @param {Step} step */
function remainder({ worlds, candidates, round }) {
  const among = candidates === worlds ? "" : `, with ${counted(candidates, "candidate")} for the actual one`;
  return `${round ? `Round ${round}: ` : ""}${counted(worlds, "world")} left${among}.`;
}

/** @param {Story} story */
export function stepper({ worlds = [], steps = [], svg }) {
  const position = element("span", { class: "position" });
  const caption = element("div", { "aria-live": "polite" });
  const stage = element("div");
  const back = button("‹ Back", () => show(shown - 1), { "aria-label": "Back one step" });
  const next = button("Next ›", () => show(shown + 1), { "aria-label": "Next step" });
  let shown = 0;

  /** @param {number} index 0 for the start */
  function show(index) {
    if (index < 0 || index > steps.length) return;
    shown = index;
    const step = index > 0 ? steps[index - 1] : null;
    const summary = step ? remainder(step) : `${counted(worlds[0] ?? "Uncounted", "world")} at the start.`;
    position.textContent = step ? `Step ${index} of ${steps.length}` : "Start";
    caption.replaceChildren(
      step ? element("p", { class: "formula" }, step.statement) : "",
      element("p", {}, summary),
    );
    stage.replaceChildren(picture(step ? step.svg : svg, `The model: ${summary}`), step ? reasons(step) : "");
    // A button that is truly disabled would drop the keyboard's focus.
    back.setAttribute("aria-disabled", String(index === 0));
    next.setAttribute("aria-disabled", String(index === steps.length));
  }

  show(0);
  const controls = steps.length ? element("div", { class: "row" }, back, position, next) : "";
  return element("article", { class: "stepper" }, controls, caption, stage);
}
