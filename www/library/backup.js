// All of the user's work as one file, and back. Importing only ever adds.

import { fault, toFault } from "../core/fault.js";
import { casesOf } from "../core/mazes.js";
import { outlineOf } from "./content.js";
import { damaged, newerVersion } from "./errors.js";
import { addKept, isWhole, keptIn } from "./kept.js";
import { parseSettings } from "./settings.js";
import { isCount, isText, parseContent } from "./work.js";

/** @typedef {import("./library.js").Library} Library */

const FORMAT = "mazelab-backup";
/** Version 2 is the same, with no `kept`. */
const [OLDEST, VERSION] = [2, 3];

/** @param {string} text A file's, or its beginning. */
export const isBackup = (text) => new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text) && /^\s*\{/.test(text);

/**
 * Built a version at a time, since all of it together may be longer than a string can be. A version that cannot be
 * read, or that would make the file fail to import, is left out and counted.
 * @param {Library} library
 * @param {import("./document.js").OpenDocument[]} open These need no reading.
 */
export async function makeBackup(library, open = []) {
  await library.refresh();
  /** @type {string[]} */
  const parts = [];
  let leftOut = 0;
  for (const { versions, isSaved, ...document } of library.entries()) {
    /** @type {string[]} */
    const written = [];
    for (const { id, savedAt } of versions) {
      try {
        const held = open.find(({ version }) => version?.id === id && version.savedAt === savedAt);
        const version = { savedAt, content: (held ?? (await library.load(id))).content };
        parseDocument({ ...document, versions: [version] });
        written.push(written.length ? ",\n" : "\n", JSON.stringify(version));
      } catch {
        leftOut++;
      }
    }
    if (written.length === 0) continue;
    parts.push(parts.length ? ",\n" : "\n", `${JSON.stringify(document).slice(0, -1)},"versions":[`, ...written, "]}");
  }
  /** @type {[string, string][]} */
  let kept = [];
  // Where storage is blocked, the other pages have kept nothing.
  try {
    kept = keptIn(library.storage());
  } catch {}
  const whole = kept.filter(isWhole);
  const start = `{"format":"${FORMAT}","version":${VERSION},"documents":[`;
  const end = `\n],"kept":${JSON.stringify(Object.fromEntries(whole))}}\n`;
  const file = new Blob([start, ...parts, end], { type: "application/json" });
  return { file, leftOut: leftOut + kept.length - whole.length };
}

/**
 * @param {string} name Its document's.
 * @param {unknown} given
 */
function parseOpenable(name, given) {
  const content = parseContent(given);
  try {
    if (content.mazes.length > 0) casesOf(content.mazes).free();
  } catch (error) {
    const { phrase, message } = toFault(error);
    throw fault("damaged", "backup.badMaze", name, phrase ?? message);
  }
  return content;
}

/** @param {any} given */
function parseDocument(given) {
  const { id, name, case: index, settings, usedAt, deletedAt, isRenamed, versions } = given ?? {};
  const isSound =
    [id, name].every(isText) &&
    [index, usedAt, deletedAt ?? 0].every(isCount) &&
    Array.isArray(versions) &&
    versions.every((version) => isCount(version?.savedAt));
  if (!isSound) throw damaged();
  const marks = { deletedAt: deletedAt ?? null, isRenamed: isRenamed === true };
  return {
    document: { id, name, case: index, settings: parseSettings(settings), usedAt, ...marks },
    versions: versions.map(({ savedAt, content }) => ({ savedAt, content: parseOpenable(name, content) })),
  };
}

/** @param {string} json */
function parseBackup(json) {
  if (!isBackup(json)) throw fault("not_backup", json.trim() ? "backup.notOne" : "backup.empty");
  let backup;
  try {
    backup = JSON.parse(json);
  } catch {
    throw fault("damaged", "backup.cutOff");
  }
  const { format, version, documents, kept = {} } = backup;
  if (format !== FORMAT) throw fault("not_backup", "backup.notOne");
  if (version > VERSION) throw newerVersion();
  const isSound = version >= OLDEST && Array.isArray(documents) && kept?.constructor === Object;
  if (!isSound || !Object.entries(kept).every(isWhole)) throw damaged();
  return { documents: documents.map(parseDocument), kept: Object.entries(kept) };
}

/**
 * A damaged file adds nothing. Counts the mazes and the other pieces of work that brought something new, and the
 * pieces that were left out because this browser has others in their place.
 * @param {Library} library
 * @param {string} json
 */
export async function importBackup(library, json) {
  const { documents, kept } = parseBackup(json);
  await library.refresh();
  const known = new Map(library.entries().map((entry) => [entry.id, entry]));
  let added = 0;
  for (const { document, versions } of documents) {
    const entry = known.get(document.id);
    let isNew = Boolean(entry?.deletedAt && !document.deletedAt);
    if (isNew) library.update(document.id, { deletedAt: null });
    for (const { savedAt, content } of versions) {
      const outline = outlineOf(content);
      if (entry?.versions.some(({ digest }) => digest === outline.digest)) continue;
      // No tab writes to a version with such an id, and importing twice makes only one.
      const version = { id: `${document.id}-${outline.digest}`, documentId: document.id, savedAt, ...outline };
      library.save({ document, changed: {}, version, content });
      isNew = true;
    }
    added += Number(isNew);
  }
  await library.flush();
  return { mazes: added, ...addKept(library.storage, kept) };
}
