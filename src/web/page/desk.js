// The work in hand: where it comes from, and that none is lost when other work takes its place.
import { byId, element, reason } from "./dom.js";
import { Editor } from "./editor.js";
import { decodeFile } from "./encoding.js";
import { decodeLink, isLink } from "./link.js";
import { FIRST_EXAMPLE, fillMenu } from "./menu.js";
import { Shelf } from "./shelf.js";
import { MOST_BYTES, SYSTEMS, workFrom } from "./work.js";

/** @import {Files, Work} from "./types.js" */

/** @param {string} message for the user; "" for none */
export function notify(message) {
  byId("notice", HTMLElement).textContent = message;
}

/** Sends the events "open" and "edit". */
export class Desk extends EventTarget {
  editor = new Editor(() => this.#save());
  #examples;
  #shelf = new Shelf();
  #path = "work.pal";
  #unsaved = false;
  #menu = byId("menu", HTMLSelectElement);
  #system = byId("system", HTMLSelectElement);
  #warning = byId("storage-warning", HTMLElement);

  /** @param {Files} examples */
  constructor(examples) {
    super();
    this.#examples = examples;
    this.#system.append(...SYSTEMS.map((name) => element("option", {}, name)));
    this.#system.addEventListener("change", () => this.#save());
    this.#menu.addEventListener("change", () => this.#openChoice(this.#menu.value));
    addEventListener("storage", () => this.#refreshMenu());
    addEventListener("hashchange", () => this.#followLink());
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
  }

  /** @returns {Work} */
  get work() {
    return { path: this.#path, text: this.editor.text, system: this.#system.value };
  }

  async start() {
    const last = this.#withStorage(() => this.#shelf.resume());
    if (last) this.open(last.work, last.key);
    else this.#openChoice(FIRST_EXAMPLE);
    await this.#followLink();
  }

  /**
   * @param {Work} work
   * @param {string | null} key its entry on the shelf
   * @returns {boolean} false if the user chose to keep what was there
   */
  open(work, key = null) {
    const agreed =
      !this.#unsaved || confirm("Your work could not be saved in this browser. Replace it anyway?");
    if (agreed) {
      const kept = this.#shelf.key && this.#shelf.key !== key && !this.#unsaved;
      notify(kept ? `Your ${this.#path} is kept in the menu, under “Your work”.` : "");
      this.#unsaved = false;
      this.#path = work.path;
      this.#system.value = work.system;
      this.editor.text = work.text;
      byId("path", HTMLElement).textContent = work.path;
      this.#withStorage(() => this.#shelf.show(work, key));
      this.dispatchEvent(new Event("open"));
    }
    this.#refreshMenu();
    return agreed;
  }

  /** @param {File} file */
  async openFile(file) {
    try {
      if (file.size > MOST_BYTES) throw new Error("it is too long");
      const text = decodeFile(new Uint8Array(await file.arrayBuffer()));
      this.open(workFrom({ path: file.name, text, system: this.#system.value }));
    } catch (error) {
      notify(`${file.name} cannot be opened: ${reason(error)}`);
    }
  }

  discard() {
    if (!confirm(`Delete your ${this.#path} from this browser?`)) return;
    this.#withStorage(() => this.#shelf.discard());
    this.#unsaved = false;
    this.#openChoice(FIRST_EXAMPLE);
  }

  /** @param {string} choice a value of the menu */
  #openChoice(choice) {
    const entry = this.#entries().find(({ key }) => key === choice);
    if (entry) this.open(entry.work, entry.key);
    else if (choice in this.#examples) this.open(workFrom({ path: choice, text: this.#examples[choice] }));
  }

  /** The address loses its link once that is open, so that a reload shows the edits made since. */
  async #followLink() {
    if (!isLink(location.hash)) return;
    try {
      this.open(await decodeLink(location.hash));
      history.replaceState(null, "", location.pathname + location.search);
    } catch (error) {
      notify(`This link cannot be opened: ${reason(error)}.`);
    }
  }

  #save() {
    const key = this.#shelf.key;
    this.#unsaved = true;
    this.#withStorage(() => {
      this.#shelf.save(this.work);
      this.#unsaved = false;
      this.#warning.textContent = "";
    });
    if (key !== this.#shelf.key) this.#refreshMenu();
    this.dispatchEvent(new Event("edit"));
  }

  #entries() {
    return this.#withStorage(() => this.#shelf.entries()) ?? [];
  }

  #refreshMenu() {
    const example = this.#examples[this.#path] === this.editor.text ? this.#path : "";
    fillMenu(this.#menu, this.#examples, this.#entries(), this.#shelf.key ?? example);
    byId("discard", HTMLButtonElement).hidden = !this.#shelf.key;
  }

  /**
   * @template T
   * @param {() => T} action
   * @returns {T | undefined} undefined, once the user has been warned, if the storage fails
   */
  #withStorage(action) {
    try {
      return action();
    } catch (error) {
      const warning = `Your work is not being saved in this browser (${reason(error)}). Download it to keep it.`;
      if (!this.#warning.textContent) this.#warning.textContent = warning;
      return undefined;
    }
  }
}
