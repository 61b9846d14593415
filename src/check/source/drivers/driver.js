// biome-ignore lint/correctness/noUnusedVariables: its call is written from the problem's signature
function mazelabServe(load, count, isVoid) {
  const given = [];
  const lines = require("node:readline").createInterface({ input: process.stdin });
  const asList = (_, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);
  lines.on("line", (line) => {
    if (given.push(JSON.parse(line)) < count) return;
    const values = given.splice(0);
    const returned = load()(...values);
    const result = isVoid ? values[0] : returned;
    const isJson = typeof result === "object" || typeof result === "string";
    process.stdout.write(`\x1e${isJson ? JSON.stringify(result, asList) : result}\n`);
  });
}
