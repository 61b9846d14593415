// What one tab is working on. Each paste, file, generated maze, example and link is a document of its own.
//
// Every action changes a document first, and then has the board show it. So when the board reports a maze other than
// the one that it was given, the user has changed it.
//
// A pasted text that cannot be read waits in the text box as a second document, while the board keeps the first. So
// does a long one while it is being read; whatever is done next stops that reading.

import { areSameMazes, casesOf } from "../core/mazes.js";
import { drawn, outlineOf } from "./content.js";
import { OpenDocument } from "./document.js";
import { missing } from "./errors.js";
import { isReadable, Reading } from "./reading.js";
import { mergeDrawing, withMazes } from "./rewrite.js";
import { changedSettings, parseSettings } from "./settings.js";

/** @typedef {import("../pkg/mazelab.js").Cases} Cases */
/** @typedef {import("./types.js").Content} Content */
/** @typedef {import("./types.js").ReadOptions} ReadOptions */

/** So many of the documents last opened keep their undo history. */
const MOST_HELD = 12;

/** Sends "change" after anything that it does. Open something before using the rest. */
export class Workspace extends EventTarget {
  /** @type {import("../core/fault.js").Fault | null} Why the text cannot be read. */
  error = null;
  /** @type {import("./types.js").Version | undefined} Holds the last drawing that did not fit a mended text. */
  setAside;
  library;
  /** @readonly */
  reading = new Reading((conclude) => this.#do(conclude));
  #board;
  #ownSettings;
  /** @type {OpenDocument | undefined} */
  #shown;
  /** @type {OpenDocument | null} */
  #unread = null;
  /** @type {OpenDocument | undefined} Of those two, the one that was last opened or changed. Undo is for that one. */
  #current;
  /** @type {Map<string, OpenDocument>} By id, the last opened last. */
  #held = new Map();
  /** @type {import("./types.js").Maze[]} What the board was last known to show. */
  #onBoard = [];
  /** Text has been typed since it was last read. */
  #isTyping = false;

  /**
   * @param {import("./library.js").Library} library
   * @param {import("./types.js").Board} board
   * @param {import("./settings.js").OwnSettings} ownSettings
   */
  constructor(library, board, ownSettings) {
    super();
    this.library = library;
    this.#board = board;
    this.#ownSettings = ownSettings;
  }

  /** The document on the board. */
  get shown() {
    if (!this.#shown) throw missing();
    return this.#shown;
  }

  /** The document in the text box. */
  get typed() {
    return this.#unread ?? this.shown;
  }

  /** Empty for a link that has none, and before anything is open. */
  get name() {
    return this.#shown?.name ?? "";
  }

  get text() {
    return this.typed.content.text ?? this.#board.text();
  }

  get canUndo() {
    return Boolean(this.#current?.canUndo);
  }

  get canRedo() {
    return Boolean(this.#current?.canRedo);
  }

  /** @param {string} id A document that this tab has had open lately. */
  held(id) {
    return this.#held.get(id);
  }

  /**
   * Text that was pasted, dropped or picked. It is kept whether or not it can be read.
   * @param {string} text
   * @param {{ name?: string }} options
   */
  addText(text, { name = "" } = {}) {
    this.#move(() => {
      const draft = { ...drawn([]), text, isDraft: true };
      const likelyProblem = this.#shown?.content.mazes[0]?.problem;
      // It is saved when the reading ends, since only then can it be told from what the library has.
      const record = { name, case: 0, settings: this.#ownSettings.forNewWork() };
      this.#current = this.#unread = new OpenDocument(this.library, record, draft);
      this.#read({ text, read: {}, likelyProblem }, (cases, read) => {
        if (!cases) return this.#enter(this.#add(name, draft), null);
        const isPlain = Object.keys(read).length === 0 && text === cases.judge_input();
        this.#enter(this.#add(name, { ...drawn(cases.mazes()), ...(!isPlain && { text, read }) }), cases);
      });
    });
  }

  /**
   * Mazes that were generated, or read from a picture.
   * @param {Cases} cases
   * @param {Partial<import("./types.js").Settings>} [settings] In place of those that the user last chose.
   */
  addCases(cases, name = "", settings = {}) {
    this.#move(() => this.#enter(this.#add(name, drawn(cases.mazes()), settings), cases));
  }

  /** @param {import("./types.js").Example} example It joins the library only if it is changed. */
  showExample({ name, cases, settings }) {
    const record = { name, case: 0, settings: { ...this.#ownSettings.forNewWork(), ...settings } };
    this.#move(() => this.#enter(new OpenDocument(this.library, record, drawn(cases.mazes())), cases));
  }

  /** @param {import("./types.js").Work} work From a link. It joins the library only if it is changed. */
  showWork({ content, step, ...record }) {
    this.show(Object.assign(new OpenDocument(this.library, record, content), { step }));
  }

  /** @param {string} versionId Opens its document, as it was then. */
  async open(versionId) {
    this.showSaved(await this.library.load(versionId));
  }

  /** @param {import("./journal.js").Saved} saved */
  showSaved(saved) {
    const { version, content } = saved;
    const stored = this.library.document(version.documentId);
    if (!stored) throw missing();
    const record = { ...stored, settings: parseSettings(stored.settings) };
    const held = this.#held.get(record.id);
    // A text with no maze waits beside the board, which may be showing another version of the same document.
    const continues = held && (content.mazes.length > 0 || held !== this.#shown);
    if (continues) this.show(held, saved);
    else this.show(new OpenDocument(this.library, record, content, version));
  }

  /**
   * @param {OpenDocument} document
   * @param {import("./journal.js").Saved} [saved] The version of it to show, if not the one that it was left at.
   */
  show(document, saved) {
    this.#move(() => {
      const { content } = saved ?? document;
      const cases = content.mazes.length > 0 ? casesOf(content.mazes) : null;
      if (saved) document.turnTo(saved);
      document.use();
      this.#enter(document, cases, document.version ? Infinity : document.step);
      this.#check();
    });
  }

  /** @param {string} versionId An earlier one, which becomes the newest. */
  async revert(versionId) {
    await this.open(versionId);
    this.#do(() => this.typed.save());
  }

  /** Shows what another tab has made of the maze on the board, as a step. Returns whether there was any such thing. */
  async catchUp() {
    const { shown } = this;
    const newer = shown.newerVersion;
    const saved = newer && (await this.library.load(newer.id));
    this.#board.finishStroke();
    if (!saved || shown !== this.#shown || shown.newerVersion?.id !== newer.id) return false;
    // The other tab is about to read what was typed, and to save that. Two saves of it could cross.
    if (saved.content.isDraft && isReadable({ text: saved.content.text ?? "", read: saved.content.read })) return false;
    this.#do(() => {
      if (!this.#unread) this.reading.stop();
      shown.turnTo(saved);
      this.#current = shown;
      this.#showMazes();
      if (this.#unread) return;
      this.#isTyping = false;
      this.#check();
    });
    return true;
  }

  /** @param {string} text It is saved at once, and read by `readTyped` or before the next step. */
  type(text) {
    if (text === this.text) return;
    this.reading.stop();
    // It is about to be read again.
    if (this.error?.code === "cancelled") this.error = null;
    if (!this.#isTyping) this.#beginStep(this.typed);
    this.#isTyping = true;
    this.typed.type(this.text, text);
    this.#changed();
  }

  readTyped() {
    if (this.#isTyping) this.#do(() => this.#readDraft());
  }

  /** After a reading that was stopped, or that failed for no fault of the text. */
  readAgain() {
    this.#act(() => this.#check());
  }

  /** The text that is being read stays in the box, and is saved. */
  stopReading() {
    if (this.reading.isPending) this.#do(() => this.reading.stop());
  }

  /**
   * Reads the text again, with these options in place of the present ones. `pad` mends it once and is never kept: left
   * on, it would hide the next cell that is deleted by accident.
   * @param {ReadOptions} options
   */
  readAs({ pad, ...read }) {
    this.#move(() => {
      this.#beginStep(this.typed).change({ ...this.typed.content, text: this.text, read, isDraft: true });
      this.#readDraft(undefined, pad ? () => this.#readDraft({ pad }) : undefined);
    });
  }

  /**
   * Puts the board's own text back in the box. The other stays as an earlier version, or goes to the bin if its document
   * has never had a maze. Resolves to a function that brings it back.
   */
  async discardText() {
    this.readTyped();
    this.stopReading();
    const unread = this.#unread;
    this.#move(() => {
      if (!unread) this.#beginStep(this.shown).change(drawn(this.shown.content.mazes));
      this.#closeUnread();
    });
    await unread?.discard(() => this.typed === unread);
    return () => (unread ? this.show(unread) : this.undo());
  }

  /** @param {string} id Moves a document to the bin. If it is on the board, open another next. */
  bin(id) {
    this.readTyped();
    if (this.#unread?.record.id === id) this.#move(() => this.#closeUnread());
    // Whatever is saved later would bring it out again.
    if (this.shown.record.id === id) this.#act(() => this.#refillText());
    this.library.update(id, { deletedAt: this.library.now() });
  }

  /** For any change to the board's mazes, or to the case that it shows. */
  boardChanged() {
    if (!this.#shown) return;
    const [{ shown }, mazes, index] = [this, this.#board.mazes(), this.#board.case()];
    const [isEdited, isTurned] = [!areSameMazes(mazes, this.#onBoard), index !== shown.record.case];
    this.#onBoard = mazes;
    if (isEdited) this.#beginStep(shown).change(withMazes(shown.content, mazes));
    if (isTurned) shown.update({ case: index });
    if (isEdited || isTurned) this.#changed();
  }

  settingsChanged() {
    if (!this.#shown) return;
    const settings = this.#board.settings();
    const chosen = changedSettings(this.shown.record.settings, settings);
    if (Object.keys(chosen).length === 0) return;
    this.#ownSettings.choose(chosen);
    this.shown.update({ settings });
    this.#changed();
  }

  undo() {
    this.#travel("undo");
  }

  redo() {
    this.#travel("redo");
  }

  /** @param {string[]} ids Documents in the bin, which not even Back will bring back. */
  erase(ids) {
    for (const id of ids) this.#held.delete(id);
    return this.library.erase(ids);
  }

  /** @param {() => void} action */
  #do(action) {
    this.#board.finishStroke();
    action();
    this.#changed();
  }

  /** @param {() => void} action It finds no text that is still to be read. */
  #act(action) {
    this.#do(() => {
      if (this.#isTyping) this.#readDraft();
      this.reading.stop();
      action();
    });
  }

  /** @param {() => void} action It moves on from the text in the box. */
  #move(action) {
    this.#act(() => {
      this.#refillText();
      action();
    });
  }

  /** Whoever empties the box to paste another maze has not changed this one. */
  #refillText() {
    const { content } = this.#shown ?? {};
    if (content?.isDraft && !content.text?.trim()) this.shown.change(drawn(content.mazes));
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {OpenDocument} document */
  #beginStep(document) {
    document.beginStep();
    this.#current = document;
    return document;
  }

  /** @param {"undo" | "redo"} direction */
  #travel(direction) {
    this.#act(() => {
      const before = this.shown.content.mazes;
      this.#current?.travel(direction);
      if (this.shown.content.mazes !== before) this.#showMazes();
      this.#check();
    });
  }

  /**
   * Puts a document on the board or, if it has no maze, in the text box alone.
   * @param {OpenDocument} document
   * @param {Cases | null} cases Its mazes.
   * @param {number} [step] Without one, the search plays from the start.
   */
  #enter(document, cases, step) {
    for (const left of [cases && this.#shown, this.#unread]) if (left && left !== document) left.leave();
    this.#held.delete(document.record.id);
    this.#held.set(document.record.id, document);
    for (const id of [...this.#held.keys()].slice(0, -MOST_HELD)) this.#held.delete(id);
    [this.#current, this.#unread] = [document, cases ? null : document];
    if (!cases) return;
    [this.#shown, this.#onBoard, this.error] = [document, cases.mazes(), null];
    this.#board.open(cases, { ...document.record, step });
  }

  #closeUnread() {
    this.#unread?.leave();
    [this.#current, this.#unread] = [this.shown, null];
    this.#check();
  }

  /** @param {Cases} [typed] The mazes, if they come from typing. The board then turns to the case that changed. */
  #showMazes(typed) {
    const cases = typed ?? casesOf(this.shown.content.mazes);
    this.#onBoard = cases.mazes();
    this.#board.replace(cases, typed ? undefined : this.shown.record.case);
  }

  /**
   * A new document, unless the library has one that is no more than this would be.
   * @param {string} name
   * @param {Content} content
   * @param {Partial<import("./types.js").Settings>} [given]
   */
  #add(name, content, given) {
    const [{ digest }, settings] = [outlineOf(content), { ...this.#ownSettings.forNewWork(), ...given }];
    const existing = this.library.entries().find((entry) => {
      const isUntouched = entry.versions.length === 1 && !entry.isRenamed && !entry.deletedAt;
      const isAlike = entry.versions[0].digest === digest && (!name || name === entry.name);
      return isUntouched && isAlike && Object.keys(changedSettings(entry.settings, settings)).length === 0;
    });
    const document = new OpenDocument(
      this.library,
      { name, ...(existing && { id: existing.id }), case: 0, settings },
      content,
    );
    document.save();
    if (existing) document.update({ case: 0 });
    return document;
  }

  /**
   * @param {import("./reading.js").Request} request
   * @param {(cases: Cases | null, read: ReadOptions) => void} conclude With no cases, `error` says why.
   */
  #read(request, conclude) {
    this.reading.stop();
    this.error = null;
    this.reading.begin(request, ({ cases, read, error }) => {
      this.error = error;
      conclude(cases, read);
    });
  }

  /** Finds the error of the text now in the box. A draft that was left in the middle of typing may have none. */
  #check() {
    this.error = null;
    if (this.typed.content.isDraft) this.#readDraft();
  }

  /**
   * @param {ReadOptions} [mending] Options that change the mazes, so that the text no longer describes them.
   * @param {() => void} [otherwise] What to try if the text is at fault.
   */
  #readDraft(mending, otherwise) {
    this.#isTyping = false;
    const { text, read } = this.typed.content;
    this.#read({ text: text ?? "", read: { ...read, ...mending } }, (cases) => {
      if (cases) this.#acceptDraft(cases, Boolean(mending));
      else if (this.error?.code !== "cancelled") otherwise?.();
    });
  }

  /**
   * @param {Cases} cases What the text in the box has been read as.
   * @param {boolean} isMended
   */
  #acceptDraft(cases, isMended) {
    const document = this.typed;
    const [draft, mazes] = [document.content, cases.mazes()];
    const merged = mergeDrawing(draft, mazes);
    const isUnmerged = draft.base && !merged && !areSameMazes(draft.mazes, mazes);
    const settings = document.lastMaze ? document.record.settings : this.#ownSettings.forNewWork();
    // A draft that reads is replaced where it stands: opening it would show the text's mazes, and never its own.
    if (isUnmerged && !isMended) document.saveFinal(drawn(draft.mazes));
    if (isUnmerged) this.setAside = document.version;
    if (isMended) document.change(drawn(merged?.mazes() ?? mazes));
    else document.save({ ...draft, mazes, isDraft: false, base: null });
    if (merged && !isMended) document.change(withMazes(document.content, merged.mazes()));
    if (document === this.#shown) return this.#showMazes(merged ?? cases);
    document.update({ case: 0, settings });
    this.#enter(document, merged ?? cases);
  }
}
