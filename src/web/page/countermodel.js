// A countermodel: its picture, the same in words, and the refuted formula whose parts light up its worlds.
import { button, counted, element } from "./dom.js";
import { picture } from "./picture.js";

/** @import {Claim, Countermodel, Result} from "./types.js" */

const MOST_WORLDS_LISTED = 100;

/**
 * @param {Claim} claim
 * @param {HTMLElement} into
 * @returns {HTMLElement[]} a span for each part, nested as the parts are
 */
function spell({ text, parts }, into) {
  const characters = [...text];
  const open = [{ span: into, end: characters.length }];
  let done = 0;
  /** @param {number} place */
  const writeUpTo = (place) => {
    for (;;) {
      const { span, end } = open[open.length - 1];
      span.append(characters.slice(done, (done = Math.min(place, end))).join(""));
      if (end > place || open.length === 1) return;
      open.pop();
    }
  };
  const spans = parts.map(({ start, end }) => {
    writeUpTo(start);
    const span = element("span", { class: "part" });
    open[open.length - 1].span.append(span);
    open.push({ span, end });
    return span;
  });
  writeUpTo(characters.length);
  return spans;
}

/**
 * @param {Claim} claim
 * @param {HTMLElement} drawing
 */
function explorer(claim, drawing) {
  const formula = element("div", {
    class: "formula",
    tabindex: "0",
    role: "group",
    "aria-label": "The refuted formula. The left and right arrow keys go through its parts.",
  });
  const caption = element("p", { class: "caption", "aria-live": "polite" });
  caption.append("Point at a part of the formula to see where it holds.");
  const spans = spell(claim, formula);
  let chosen = -1;

  /** @param {number} index */
  const choose = (index) => {
    if (index < 0 || index === chosen) return;
    spans[chosen]?.classList.remove("chosen");
    spans[(chosen = index)].classList.add("chosen");
    const worlds = claim.parts[index].true_at;
    for (const world of drawing.querySelectorAll(".world")) {
      const holds = worlds.includes(world.getAttribute("data-world") ?? "");
      world.classList.toggle("holds", holds);
      world.classList.toggle("fails", !holds);
    }
    const where = ` is true at ${worlds.length ? worlds.join(", ") : "no world"}.`;
    caption.replaceChildren(element("code", {}, spans[index].textContent ?? ""), where);
  };
  const next = () => choose((chosen + 1) % spans.length);
  const previous = () => choose((chosen > 0 ? chosen : spans.length) - 1);

  formula.addEventListener("pointerover", ({ target }) => choose(spans.findIndex((span) => span === target)));
  formula.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowRight" && event.key !== "ArrowLeft") return;
    event.preventDefault();
    (event.key === "ArrowRight" ? next : previous)();
  });
  const buttons = [
    button("‹", previous, { "aria-label": "Previous part" }),
    button("›", next, { "aria-label": "Next part" }),
  ];
  return [element("div", { class: "row explorer" }, formula, ...buttons), caption];
}

/** @param {Countermodel} model */
function inWords({ worlds, relations }) {
  const items = worlds.slice(0, MOST_WORLDS_LISTED).map((world) => {
    const views = Object.entries(relations).map(([agent, pairs]) => {
      const seen = pairs.filter(([from]) => from === world.name).map(([, to]) => to);
      return ` ${agent} thinks possible: ${seen.join(", ") || "no world"}.`;
    });
    return element("li", {}, `At ${world.name}, true: ${world.true.join(", ") || "no atom"}.`, ...views);
  });
  if (worlds.length > items.length)
    items.push(element("li", {}, `And ${worlds.length - items.length} more.`));
  return element("details", {}, element("summary", {}, "The model in words"), element("ul", {}, ...items));
}

/**
 * @param {Result} result
 * @param {Countermodel} model
 */
export function countermodelView({ svg, claim, instance }, model) {
  const summary = `Countermodel with ${counted(model.worlds.length, "world")}, false at ${model.actual}`;
  const letters = Object.entries(instance ?? {}).map(([letter, formula]) => `${formula} for ${letter}`);
  const drawing = picture(svg, summary);
  return [
    element("p", {}, summary, letters.length ? `, with ${letters.join(" and ")}.` : "."),
    drawing,
    ...(claim?.parts.length ? explorer(claim, drawing) : []),
    inWords(model),
  ];
}
