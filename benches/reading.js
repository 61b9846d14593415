// What untidy text costs, against the same maze as clean text.

import { judge, read_mazes } from "mazelab";
import { maze } from "./mazes.js";
import { race, rounded } from "./timing.js";

/** @returns {Generator<import("./timing.js").Row>} */
export function* reading() {
  const clean = maze("scatter", 1001);
  const rows = clean.trim().split("\n").slice(1);
  const json = JSON.stringify(rows.map((row) => [...row].map((cell) => Number(cell === "#"))));
  const forms = {
    fenced: `\`\`\`\n${clean}\`\`\``,
    quoted: clean.replace(/^/gm, "> "),
    CSV: rows.map((row) => [...row].join()).join("\n"),
    numbered: rows.map((row, index) => `${index + 1} ${row}`).join("\n"),
    "on one line": clean.replaceAll("\n", " "),
    HTML: `<pre>${clean.replaceAll("\n", "<br>")}</pre>`,
    "a JSON matrix": json,
  };
  const [base, ...times] = race(
    [clean, ...Object.values(forms)].map((text) => () => judge(text, { puzzle: "rescue" })),
    false,
  );
  const ratios = Object.keys(forms).map((name, index) => `${name} ${rounded(times[index] / base)}x`);
  yield [`Time to judge untidy text, against clean (${rounded(base)} ms)`, ratios.join(", ")];

  const [parsed, read] = race([() => JSON.parse(json).length, () => read_mazes(json)[0].rows]);
  yield [`Time to read a JSON matrix, against JSON.parse (${rounded(parsed)} ms)`, `${rounded(read / parsed)}x`];

  const inputs = [2000, 20_000, 200_000].map((cases) => `Sample Input\n${"2 3\nr.#\n.xa\n".repeat(cases)}`);
  const [few, more, most] = race(
    inputs.map((text) => () => judge(text)),
    false,
  );
  yield [
    "Cases under a title, in tenfold steps from 2,000",
    `${rounded(more / few)}x, then ${rounded(most / more)}x the time`,
  ];
}
