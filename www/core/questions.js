// Changing what is asked of a maze, or the rules that it is asked under.

/** @param {import("./session.js").Session} session Drops the algorithms that can no longer run. BFS always can. */
export function dropUnsuited(session) {
  const { summary, settings } = session;
  const suited = settings.algorithms.filter((name) => !summary?.unsuited.some(({ algorithm }) => algorithm === name));
  session.configure({ algorithms: suited.length ? suited : ["bfs"] });
}

/** @type {(session: import("./session.js").Session, name: string, value: string) => void} Throws for a bad value. */
export function changeSetting(session, name, value) {
  session.edit((maze) => maze.set_setting(name, value));
  dropUnsuited(session);
}
