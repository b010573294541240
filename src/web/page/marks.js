// Turns the report of `check` into a mark for each line that deserves one.

/** @import {Diagnostic, Report, Work} from "./types.js" */
/** @typedef {{kind: "good" | "bad" | "todo" | "warning", diagnostic?: Diagnostic}} Mark */

const WORD = "[\\p{L}\\p{N}_']+";
const STEP = new RegExp(`^\\s*(?:proof\\s+)?(?:${WORD}\\.(?!\\.)|\\(?${WORD}\\)\\s+[^\\s&|)=-])`, "u");
const GOAL = new RegExp(`^\\s*(?:goal|theorem|lemma)\\b\\s*(?:(${WORD})\\s*:)?`, "u");

/**
 * The report places only what is wrong, so the steps are found by their labels.
 * @param {string} text
 * @returns {{line: number, last: number, goal: string | undefined}[]} each step's first and last line
 */
function findSteps(text) {
  const steps = [];
  let goal;
  let inProof = false;
  let hasGoal = false;
  let open = null;
  for (const [i, whole] of text.split("\n").entries()) {
    const line = whole.split("#")[0];
    const stated = GOAL.exec(line);
    if (stated) [goal, hasGoal, inProof, open] = [stated[1], true, false, null];
    inProof ||= /(^|\s)proof(\s|$)/.test(line) || /^\s*\(?\d+[.)]\s/.test(line);
    if ((inProof || !hasGoal) && STEP.test(line)) steps.push((open = { line: i + 1, last: i + 1, goal }));
    else if (open) open.last = i + 1;
    if (/(^|\s)qed\b/.test(line)) [inProof, open] = [false, null];
  }
  return steps;
}

/**
 * @param {Work} work
 * @param {Report} report
 * @returns {Map<number, Mark>} by line number
 */
export function marksFor(work, report) {
  const results = report.results ?? [];
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  /** @type {(kind: Mark["kind"], diagnostic: Diagnostic) => void} */
  const place = (kind, diagnostic) => {
    if (diagnostic.file === work.path) marks.set(diagnostic.line, { kind, diagnostic });
  };
  for (const result of results) for (const warning of result.warnings ?? []) place("warning", warning);
  if (report.error) place("bad", report.error);
  for (const result of results)
    for (const error of result.errors ?? []) place(error.kind === "todo" ? "todo" : "bad", error);

  const checked = new Set(
    results.filter(({ verdict }) => verdict === "accepted" || verdict === "rejected").map(({ name }) => name),
  );
  const allChecked = checked.size > 0 && results.every(({ verdict }) => verdict !== "unknown");
  for (const { line, last, goal } of findSteps(work.text)) {
    let marked = false;
    for (let i = line; i <= last; i++) marked ||= marks.has(i);
    if (!marked && (goal === undefined ? allChecked : checked.has(goal))) marks.set(line, { kind: "good" });
  }
  return marks;
}
