// Colours one line of a .pal file. This is a guess for the eye; only palc decides what a line means.
import { element } from "./dom.js";

const KEYWORDS = `let logic agents atoms schematic include require assume announce section goal theorem lemma var
  find minimize maximize model proof qed for in where if then else sees without using repeatedly points world actual
  end forall exists knows whether the initially not and or xor true false`;
const RULES = "Taut PL MP Nec Hyp RK RE Mix Ind auto todo Ann[A-Z][A-Za-z]*";

/** @param {string} words */
const anyOf = (words) => `(?:${words.split(/\s+/).join("|")})(?![\\p{L}\\p{N}_'])`;

const TOKENS = new RegExp(
  [
    "(?<comment>#.*)",
    '(?<string>"[^"]*")',
    `(?<keyword>${anyOf(KEYWORDS)})`,
    `(?<rule>${anyOf(RULES)}|[KTD45]\\s*$)`,
    "(?<connective><->|->|[~&|¬∧∨→↔⊤⊥⊢])",
    "(?<modality>[\\[\\]<>⟨⟩□◇!*])",
    "[\\p{L}\\p{N}_']+",
  ].join("|"),
  "gu",
);
const LONGEST_LINE = 2000;

/**
 * @param {string} line
 * @returns {(Node | string)[]}
 */
export function highlight(line) {
  if (line.length > LONGEST_LINE) return [line];
  const pieces = [];
  let done = 0;
  for (const match of line.matchAll(TOKENS)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0];
    if (!kind) continue;
    pieces.push(line.slice(done, match.index), element("span", { class: kind }, match[0]));
    done = match.index + match[0].length;
  }
  return [...pieces, line.slice(done)];
}
