// Version 1 kept each piece of work under a localStorage key. They move into the library.

import { casesOf } from "../core/mazes.js";
import { read_mazes } from "../pkg/mazelab.js";
import { drawn, outlineOf } from "./content.js";
import { keysOf } from "./journal.js";
import { isCount, parseJson, parseWork } from "./work.js";

const PREFIX = "mazelab.work.";

/**
 * A draft that version 1 refused may now be a maze. It and the board are then a version each, the oldest first.
 * @param {import("./types.js").Content} content
 */
function versionsOf(content) {
  if (!content.isDraft) return [content];
  try {
    return [
      drawn(content.mazes),
      { ...content, mazes: read_mazes(content.text ?? "", {}), isDraft: false, base: null },
    ];
  } catch {
    return [content];
  }
}

/**
 * @param {Storage} storage
 * @returns {{ key: string, json: string, saves: import("./types.js").Save[] }[]} No saves if it cannot be opened.
 */
export function readAutosaves(storage) {
  return keysOf(storage, PREFIX).map((key) => {
    const json = storage.getItem(key) ?? "";
    try {
      const given = parseJson(json);
      const work = parseWork(given);
      casesOf(work.content.mazes).free();
      const usedAt = isCount(given.savedAt) ? given.savedAt : 0;
      // The ids follow from the autosave, so two tabs that move it at once make one document.
      const id = `v1-${key.slice(PREFIX.length)}`;
      const document = { id, name: "", case: work.case, settings: work.settings, usedAt, deletedAt: null };
      const saves = versionsOf(work.content).map((content, index) => {
        const outline = outlineOf(content);
        const version = { id: `${id}-${outline.digest}`, documentId: id, savedAt: usedAt + index, ...outline };
        return { document, changed: {}, version, content };
      });
      return { key, json, saves };
    } catch {
      return { key, json, saves: [] };
    }
  });
}
