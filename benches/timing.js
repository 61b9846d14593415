const MILLISECONDS_EACH = 500;
const LEAST_ROUNDS = 3;

/**
 * The median time of each task, in milliseconds. They take turns, so that a busy moment slows them alike.
 * Throws unless they all give the same result, if `mustAgree`.
 * @param {(() => unknown)[]} tasks
 * @param {boolean} mustAgree
 */
export function race(tasks, mustAgree = true) {
  /** @type {number[][]} */
  const times = tasks.map(() => []);
  const results = new Set();
  for (let round = 0; round < LEAST_ROUNDS; round++) {
    for (const [index, task] of tasks.entries()) {
      const until = performance.now() + MILLISECONDS_EACH / LEAST_ROUNDS;
      do {
        const start = performance.now();
        results.add(task());
        times[index].push(performance.now() - start);
      } while (performance.now() < until);
    }
  }
  if (mustAgree && results.size !== 1) throw new Error(`The contenders disagree: ${[...results].join(", ")}`);
  return times.map(median);
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number[]} values */
const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** @param {number} value */
export const rounded = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 10 ? 3 : 2));

/**
 * @param {string} label
 * @param {number[]} ratios
 * @returns {Row}
 */
export const meanRow = (label, ratios) => [
  label,
  `${rounded(geometricMean(ratios))}x (${ratios.map(rounded).join(", ")})`,
];

/** @typedef {[measure: string, result: string]} Row */
