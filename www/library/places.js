// What a tab opens with, and comes back to: after a reload, after Back, and when the open document is deleted.

import { lengthOf } from "./content.js";
import { packWork, parseWork } from "./work.js";

/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./workspace.js").Workspace} Workspace */
/** @typedef {() => import("./types.js").Example} FirstExample */

/** A longer example or link is not copied into the browser's history. */
const LONGEST_REMEMBERED = 100_000;

/**
 * The mazes on the board, as a link carries them.
 * @param {Workspace} workspace
 * @param {number | undefined} step
 * @returns {import("./types.js").Work}
 */
export function workOf({ shown }, step) {
  const { name, content, record, challenge, version } = shown;
  return {
    name,
    content,
    case: record.case,
    settings: record.settings,
    step,
    ...(challenge && !version && { challenge }),
  };
}

/**
 * @param {Workspace} workspace
 * @returns {Place}
 */
export function placeOf(workspace) {
  const { shown, typed } = workspace;
  const isRemembered = !shown.version && lengthOf(shown.content) <= LONGEST_REMEMBERED;
  return {
    document: shown.record.id,
    version: shown.version?.id,
    work: isRemembered ? { ...packWork(workOf(workspace, shown.step)), ...shown.content } : undefined,
    unread: typed === shown ? undefined : typed.version?.id,
  };
}

/**
 * Opens `place`, or else the document last used, or else the example. Returns the errors of what would not open.
 * @param {Workspace} workspace
 * @param {Place} place
 * @param {FirstExample} firstExample
 */
export async function resume(workspace, { document, version, work, unread }, firstExample) {
  const { library } = workspace;
  const entries = library.entries().filter(({ deletedAt }) => !deletedAt);
  const latest = entries.sort((a, b) => b.usedAt - a.usedAt).map(({ versions }) => versions[0]);
  const listed = (/** @type {string | undefined} */ id) =>
    [library.version(id ?? "")].flatMap((it) => (it && entries.some(({ id }) => id === it.documentId) ? it : []));
  // The maze may have been changed since this place was left.
  const own = entries.find(({ id }) => id === (document ?? library.version(version ?? "")?.documentId));
  const mazes = [...(own?.versions ?? []), ...latest].filter(({ cases }) => cases > 0);
  const [text] = (version || work ? listed(unread) : latest.slice(0, 1)).filter(({ cases }) => cases === 0);
  /** @type {unknown[]} */
  const errors = [];
  const opens = async (/** @type {() => unknown} */ open) => {
    try {
      await open();
      return true;
    } catch (error) {
      errors.push(error);
      return false;
    }
  };
  // Loaded first, so that the board and the text appear together.
  const savedText = text && (await library.load(text.id).catch((error) => void errors.push(error)));
  const held = workspace.held(document ?? "");
  let isOpen = held && !held.version ? await opens(() => workspace.show(held)) : false;
  if (work && !own) isOpen ||= await opens(() => workspace.showWork(parseWork(work)));
  for (const { id } of mazes) isOpen ||= await opens(() => workspace.open(id));
  if (!isOpen) workspace.showExample(firstExample());
  if (savedText) await opens(() => workspace.showSaved(savedText));
  return errors;
}

/**
 * Moves a document to the bin, and off the screen.
 * @param {Workspace} workspace
 * @param {string} id
 * @param {FirstExample} firstExample
 */
export async function moveToBin(workspace, id, firstExample) {
  workspace.bin(id);
  if (workspace.shown.record.id === id) await resume(workspace, {}, firstExample);
}
