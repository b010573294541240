// Checks the work whenever typing pauses, and shows the outcome in the editor and under "Derivations".
import { byId, element, reason } from "./dom.js";
import { marksFor } from "./marks.js";
import { Stopped } from "./prover.js";
import { diagnosticView, tally, verdictHeading } from "./verdicts.js";

/** @import {Editor} from "./editor.js" */
/** @import {Prover} from "./prover.js" */
/** @import {Report, Work} from "./types.js" */

const PAUSE_MS = 250;

export class Checking {
  #prover;
  #editor;
  #timer = 0;
  #status = byId("check-status", HTMLElement);
  #list = byId("checked", HTMLElement);

  /**
   * @param {Prover} prover
   * @param {Editor} editor
   */
  constructor(prover, editor) {
    this.#prover = prover;
    this.#editor = editor;
  }

  /** @param {Work} work */
  schedule(work) {
    this.#prover.stop();
    clearTimeout(this.#timer);
    this.#list.setAttribute("aria-busy", "true");
    this.#timer = setTimeout(() => this.#check(work), PAUSE_MS);
  }

  /** @param {Work} work */
  async #check(work) {
    try {
      const { output } = await this.#prover.run("check", work, ["--json"]);
      this.#show(work, JSON.parse(output));
    } catch (error) {
      if (error instanceof Stopped) return;
      this.#show(work, {});
      this.#status.textContent = `The checker failed: ${reason(error)}`;
    }
    this.#list.setAttribute("aria-busy", "false");
  }

  /**
   * @param {Work} work
   * @param {Report} report
   */
  #show(work, report) {
    // A puzzle has no goal to check, and that is no mistake here.
    if (report.error?.message === "the input has no goal") report = {};
    const source = { path: work.path, moveTo: this.#editor.moveTo.bind(this.#editor) };
    const attempts = (report.results ?? []).filter(
      (result) => result.verdict !== "no proof" || result.refuted,
    );
    const views = attempts.map((result) =>
      element(
        "article",
        {},
        verdictHeading(result),
        ...(result.errors ?? []).map((error) => diagnosticView(error, "bad", source)),
        ...(result.warnings ?? []).map((warning) => diagnosticView(warning, "warning", source)),
      ),
    );
    const error = report.results ? undefined : report.error;
    this.#list.replaceChildren(error ? diagnosticView(error, "bad", source) : "", ...views);
    this.#editor.mark(marksFor(work, report));
    const status = error
      ? "The text has an error."
      : attempts.length
        ? `${tally(report.results ?? [])}.`
        : "None yet. Steps between “proof” and “qed” are checked as you type.";
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }
}
