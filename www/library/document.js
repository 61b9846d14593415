// A maze that one tab has open, with its text and its undo history. The board and the text box only show it.
//
// The tab writes only to a version that it began itself, and begins another whenever a change would discard something.
// So no tab, visit or change can overwrite another's work, and none of them has to check.

import { History } from "../core/history.js";
import { discards, discardsText, lengthOf, outlineOf, sharedEnds } from "./content.js";
import { newId } from "./journal.js";

/** Undoing this many steps is more than mending a slip, so what they made stays as an earlier version. */
const MANY_STEPS = 3;

/** @typedef {import("./types.js").Content} Content */
/** @typedef {import("./types.js").DocumentRecord} DocumentRecord */
/** @typedef {import("./types.js").Version} Version */

export class OpenDocument {
  /** @type {DocumentRecord} */
  record;
  /** @type {Content} */
  content;
  /** @type {Version | undefined} Where the content is saved. An untouched example or link has none. */
  version;
  /** @type {number | undefined} The step that a link opens at. Other documents play from the start. */
  step;
  /** @type {import("./types.js").Work["challenge"]} A link's. It holds while the maze is as it came. */
  challenge;
  /** @type {string | undefined} The text of the maze that came with the challenge. */
  #challenged;
  #library;
  /** @type {History<{ content: Content, case: number, length: number }>} */
  #history = new History();
  /** @type {Content | undefined} What there was before the first of the steps that are now undone. */
  #beforeUndoing;
  #ownsVersion = false;
  /** Whether `version` was written here. Any other may still be changed by the tab that began it. */
  #hasSaved = false;
  /** @type {{ length: number, content: Content | null }} The longest that the text has been, until that is saved. */
  #longest = { length: 0, content: null };

  /**
   * @param {import("./library.js").Library} library
   * @param {Pick<DocumentRecord, "name" | "case" | "settings"> & Partial<DocumentRecord & Pick<OpenDocument, "challenge">>} record
   * @param {Content} content
   * @param {Version} [version]
   */
  constructor(library, { challenge, ...record }, content, version) {
    this.challenge = challenge;
    this.#challenged = challenge && content.mazes[challenge.case]?.text;
    this.record = { id: newId(), usedAt: 0, deletedAt: null, ...record };
    this.#library = library;
    this.content = content;
    this.version = version;
  }

  get canUndo() {
    return this.#history.canUndo;
  }

  get canRedo() {
    return this.#history.canRedo;
  }

  get #state() {
    return { content: this.content, case: this.record.case, length: lengthOf(this.content) };
  }

  /** Undo will come back to here. */
  beginStep() {
    this.#history.record(this.#state);
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    if (!this.#history.canRedo) this.#beforeUndoing = this.content;
    const state = this.#history[direction](this.#state);
    if (!state) return;
    if (direction === "undo" && this.#history.undone === MANY_STEPS && this.#beforeUndoing) {
      this.saveFinal(this.#beforeUndoing);
    }
    // A pasted text that has been mended keeps its board, when its error comes back.
    this.change(state.content.mazes.length ? state.content : { ...state.content, mazes: this.content.mazes });
    if (state.case !== this.record.case) this.update({ case: state.case });
  }

  /** Another maze is being opened. Whatever is done to this one later, it stays as it was left. */
  leave() {
    const { version, content } = this;
    const document = this.#library.document(this.record.id);
    this.#ownsVersion = false;
    if (this.#hasSaved || !version || !document) return;
    // The tab that began this version may still change it. No tab writes to a copy with such an id.
    const id = `${document.id}-${version.digest}`;
    if (!this.#library.version(id)) this.#library.save({ document, changed: {}, version: { ...version, id }, content });
  }

  /** @param {import("./journal.js").Saved} saved Another of its versions, to show. That is a step, and saves nothing. */
  turnTo({ version, content }) {
    if (version.id === this.version?.id && version.savedAt === this.version.savedAt) return;
    if (version.digest !== this.version?.digest) this.beginStep();
    [this.version, this.content, this.#ownsVersion, this.#hasSaved] = [version, content, false, false];
    this.#longest = { length: 0, content: null };
  }

  /** The version that another tab has saved since this one. */
  get newerVersion() {
    const [own, newest] = [this.version, this.lastMaze];
    const isNewer = own && newest && newest.savedAt > own.savedAt && newest.digest !== own.digest;
    return isNewer ? newest : undefined;
  }

  /** @param {Content} content */
  change(content) {
    if (content === this.content) return;
    if (discards(this.content, content)) this.#ownsVersion = false;
    this.save(content);
  }

  /**
   * @param {string} before The text that was shown.
   * @param {string} text
   */
  type(before, text) {
    if (before.length >= this.#longest.length) this.#longest = { length: before.length, content: this.content };
    const [latest, { length, content: longest }] = [this.content, this.#longest];
    const isCut = discardsText(before, text);
    const [start, end] = sharedEnds(before, text);
    // What is typed in place of an example is no longer that example.
    if (!this.version && (start + end) * 2 < before.length) this.record = { ...this.record, name: "" };
    if (isCut) this.#ownsVersion = false;
    // Holding Backspace down discards as much as one cut does.
    else if (longest && text.length * 2 < length && length > 2) {
      this.#ownsVersion = false;
      this.saveFinal(longest);
      this.#longest.content = null;
    }
    if (isCut || !text) this.#longest = { length: 0, content: null };
    this.save({ ...latest, text, isDraft: true });
  }

  /** @param {Content} content It stays as an earlier version, whatever is saved next. */
  saveFinal(content) {
    this.save(content);
    this.#ownsVersion = false;
  }

  /** Makes `content` the document's newest version. That also brings it out of the bin. */
  save(content = this.content) {
    const library = this.#library;
    const previous = this.#hasSaved ? this.version && { version: this.version, content: this.content } : undefined;
    const { id: documentId } = this.record;
    // A clock that was put back must not file new work behind old.
    const savedAt = Math.max(library.now(), library.lastSaved(documentId) + 1, (this.version?.savedAt ?? 0) + 1);
    const id = this.#ownsVersion && this.version ? this.version.id : newId();
    this.version = { id, documentId, savedAt, ...outlineOf(content) };
    [this.content, this.#ownsVersion, this.#hasSaved] = [content, true, true];
    const changed = { usedAt: savedAt, deletedAt: null };
    this.record = { ...this.record, name: this.name || library.nextName(), ...changed };
    library.save({ document: this.record, changed, version: this.version, content }, previous);
  }

  /** The document's newest version that has a maze. */
  get lastMaze() {
    const entry = this.#library.entries().find(({ id }) => id === this.record.id);
    return entry?.versions.find(({ cases }) => cases > 0);
  }

  /**
   * Gives up its text: the last maze becomes the newest version again or, if there is none, it goes to the bin.
   * @param {() => boolean} isUndone Asked once the store has answered.
   */
  async discard(isUndone) {
    const [library, { id }] = [this.#library, this.record];
    // Another tab may have mended it.
    await library.refresh();
    const maze = this.lastMaze;
    const isBehind = () => maze && maze.savedAt < library.lastSaved(id) && !library.document(id)?.deletedAt;
    const saved = maze && isBehind() && (await library.load(maze.id));
    if (isUndone()) return;
    if (!maze) this.update({ deletedAt: library.now() });
    else if (saved && isBehind()) new OpenDocument(library, this.record, saved.content).save();
  }

  get costToBeat() {
    const index = this.record.case;
    const holds = this.challenge?.case === index && this.content.mazes[index]?.text === this.#challenged;
    return holds ? this.challenge?.cost : undefined;
  }

  get name() {
    return this.#library.document(this.record.id)?.name ?? this.record.name;
  }

  /** @param {Partial<DocumentRecord>} changed An untouched example or link stays out of the library. */
  update(changed) {
    this.record = { ...this.record, ...changed };
    this.#library.update(this.record.id, changed);
  }

  /** Marks it as the one to return to. */
  use() {
    if (this.version && !this.#library.version(this.version.id)) this.save();
    else this.update({ usedAt: this.#library.now(), deletedAt: null });
  }
}
