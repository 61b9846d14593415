// Searches as fast as we can make them in plain JavaScript, from text to the cost of a route.
//
// The text's own bytes are the grid, with line feeds as its side walls, and a visited cell is overwritten by the move
// that reached it. The first three take Rescue text with one friend and no guards.

const encoder = new TextEncoder();
const [WALL, ROAD, START, KEY_A, DOOR_A] = encoder.encode("#.@aA");

/** @param {string} text */
function read(text) {
  const body = text.slice(text.indexOf("\n") + 1);
  const stride = body.indexOf("\n") + 1;
  const grid = new Uint8Array(body.length + 2 * stride);
  encoder.encodeInto(body, grid.subarray(stride));
  const [start, goal] = [body.indexOf("r") + stride, body.indexOf("a") + stride];
  grid[goal] = ROAD;
  return { grid, stride, start, goal, moves: Int32Array.of(-stride, 1, stride, -1) };
}

/** @param {ReturnType<typeof read>} maze */
function routeLength({ grid, start, goal, moves }) {
  const route = [];
  for (let cell = goal; cell !== start; cell -= moves[grid[cell]]) route.push(cell);
  return route.reverse().length;
}

/** @param {string} text */
export function bfs(text) {
  const maze = read(text);
  const { grid, start, goal, moves } = maze;
  const queue = new Int32Array(grid.length);
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail && queue[head] !== goal; head++) {
    const cell = queue[head];
    for (let way = 0; way < 4; way++) {
      const next = cell + moves[way];
      if (grid[next] !== ROAD) continue;
      grid[next] = way;
      queue[tail++] = next;
    }
  }
  return routeLength(maze);
}

/** @param {string} text */
export function dfs(text) {
  const maze = read(text);
  const { grid, start, goal, moves } = maze;
  for (let cell = start, way = 0; cell !== goal; ) {
    while (way < 4 && grid[cell + moves[way]] !== ROAD) way++;
    if (way < 4) {
      cell += moves[way];
      grid[cell] = way;
      way = 0;
    } else {
      way = grid[cell];
      cell -= moves[way++];
    }
  }
  return routeLength(maze);
}

/**
 * A move raises f by 0 or by 2, so it needs only a stack for this f and one for the next. Ties go to the newest.
 * @param {string} text
 */
export function astar(text) {
  const maze = read(text);
  const { grid, stride, start, goal, moves } = maze;
  const [goalRow, goalCol] = [(goal / stride) | 0, goal % stride];
  grid[start] = ROAD;
  let [stack, dearer] = [[start * 4], /** @type {number[]} */ ([])];
  while (grid[goal] === ROAD) {
    if (!stack.length) [stack, dearer] = [dearer, stack];
    const entry = /** @type {number} */ (stack.pop());
    const cell = entry >> 2;
    if (grid[cell] !== ROAD) continue;
    grid[cell] = entry & 3;
    const row = (cell / stride) | 0;
    const col = cell - row * stride;
    if (grid[cell - stride] === ROAD) (row > goalRow ? stack : dearer).push((cell + moves[0]) * 4);
    if (grid[cell + 1] === ROAD) (col < goalCol ? stack : dearer).push((cell + 1) * 4 + 1);
    if (grid[cell + stride] === ROAD) (row < goalRow ? stack : dearer).push((cell + stride) * 4 + 2);
    if (grid[cell - 1] === ROAD) (col > goalCol ? stack : dearer).push((cell - 1) * 4 + 3);
  }
  return routeLength(maze);
}

/**
 * The cells of a `grid` maze of walls, floor and starts, and a flood that marks what it reaches.
 * @param {string} text
 */
function field(text) {
  const body = text.slice(text.indexOf("\n") + 1);
  const stride = body.indexOf("\n") + 1;
  const grid = new Uint8Array(body.length + 2 * stride);
  encoder.encodeInto(body, grid.subarray(stride));
  const [marks, queue] = [new Int32Array(grid.length), new Int32Array(grid.length)];
  const moves = Int32Array.of(-stride, 1, stride, -1);
  /** Spreads from the first `tail` cells of the queue, adding `step` to each mark. Returns the last mark. */
  const flood = (/** @type {number} */ tail, /** @type {number} */ step) => {
    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      for (let way = 0; way < 4; way++) {
        const next = cell + moves[way];
        if (grid[next] <= WALL) continue;
        grid[next] = WALL;
        marks[next] = marks[cell] + step;
        queue[tail++] = next;
      }
    }
    return marks[queue[tail - 1]];
  };
  return { grid, marks, queue, flood };
}

/** @param {string} text */
export function regions(text) {
  const { grid, marks, queue, flood } = field(text);
  let count = 0;
  for (let cell = 0; cell < grid.length; cell++) {
    if (grid[cell] <= WALL) continue;
    [queue[0], grid[cell], marks[cell]] = [cell, WALL, ++count];
    flood(1, 0);
  }
  return count;
}

/** @param {string} text With one start. */
export function fill(text) {
  const { grid, queue, flood } = field(text);
  queue[0] = grid.indexOf(START);
  grid[queue[0]] = WALL;
  const furthest = flood(1, 1);
  return grid.includes(ROAD) ? null : furthest;
}

/**
 * The usual answer to collecting keys: BFS over (cell, keys held), with a copy of the grid for each set of keys.
 * @param {string} text A `grid` maze with one key to a letter.
 */
export function collectKeys(text) {
  const body = text.slice(text.indexOf("\n") + 1);
  const stride = body.indexOf("\n") + 1;
  const grid = encoder.encode(`${"#".repeat(stride)}${body}${"#".repeat(stride)}`);
  const all = grid.reduce((keys, tile) => keys | (tile >= KEY_A ? 1 << (tile - KEY_A) : 0), 0);
  const moves = [-stride, 1, stride, -1];
  const sets = [{ keys: 0, unseen: grid.slice() }];
  const numbers = new Map([[0, 0]]);
  for (let level = [body.indexOf("@") + stride, 0], cost = 1; level.length; cost++) {
    const following = [];
    for (let at = 0; at < level.length; at += 2) {
      const { keys, unseen } = sets[level[at + 1]];
      for (let way = 0; way < 4; way++) {
        const next = level[at] + moves[way];
        const tile = unseen[next];
        if (tile <= WALL || (tile >= DOOR_A && tile < KEY_A && !((keys >> (tile - DOOR_A)) & 1))) continue;
        unseen[next] = 0;
        const held = tile >= KEY_A ? keys | (1 << (tile - KEY_A)) : keys;
        if (held === all) return cost;
        if (held !== keys && !numbers.has(held)) numbers.set(held, sets.push({ keys: held, unseen: grid.slice() }) - 1);
        following.push(next, held === keys ? level[at + 1] : (numbers.get(held) ?? 0));
      }
    }
    level = following;
  }
  return null;
}
