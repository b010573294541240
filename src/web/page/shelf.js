// Keeps work in the browser. Each text that has been edited has its own entry in localStorage, so opening another
// overwrites nothing; sessionStorage remembers what this tab shows. Every method throws if the storage does.
import { workFrom } from "./work.js";

/** @import {Work} from "./types.js" */
/** @typedef {{key: string, time: number, work: Work}} Entry */

const PREFIX = "palc.work.";
const SHOWN = "palc.shown";

/**
 * @param {string} key
 * @returns {Entry | null} null if it is gone, or is not one of ours
 */
function readEntry(key) {
  const stored = localStorage.getItem(key);
  try {
    const data = JSON.parse(stored ?? "null");
    return { key, work: workFrom(data), time: Number(data.time) || 0 };
  } catch {
    return null;
  }
}

export class Shelf {
  /** @type {string | null} the entry of the work that is shown; null until it is edited */
  key = null;
  /** What that entry held when this tab last saw it. */
  #seen = "";

  /** @returns {Entry[]} the newest first */
  entries() {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => readEntry(key) ?? [])
      .sort((one, other) => other.time - one.time);
  }

  /** @returns {{key: string | null, work: Work} | undefined} what this tab showed, or else the newest entry */
  resume() {
    const shown = JSON.parse(sessionStorage.getItem(SHOWN) ?? "null");
    return shown ? { key: shown.key, work: workFrom(shown.work) } : this.entries()[0];
  }

  /**
   * @param {Work} work
   * @param {string | null} key its entry, if it has one
   */
  show(work, key) {
    this.key = key;
    this.#seen = work.text;
    sessionStorage.setItem(SHOWN, JSON.stringify({ key, work }));
  }

  /**
   * If another tab has changed the entry meanwhile, this one goes on in a new entry.
   * @param {Work} work
   */
  save(work) {
    const ours = this.key && readEntry(this.key)?.work.text === this.#seen ? this.key : null;
    const key = ours ?? PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
    localStorage.setItem(key, JSON.stringify({ ...work, time: Date.now() }));
    this.show(work, key);
  }

  discard() {
    if (this.key) localStorage.removeItem(this.key);
    this.key = null;
  }
}
