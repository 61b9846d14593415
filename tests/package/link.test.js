import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { decodeLink, encodeLink } from "../../www/page/keep/link.js";
import "../support/package.js";

const link = readFileSync(new URL("../fixtures/link-v1.txt", import.meta.url), "utf8").trim();
const work = await decodeLink(link);
const linkTo = (content) => `#v1.${deflateSync(content).toString("base64url")}`;

test("a link reads back, also with a sentence's punctuation after it", async () => {
  assert.deepEqual(await decodeLink(`${await encodeLink(work)}).`), work);
});

test("a link cut off anywhere is refused", async () => {
  for (let length = 3; length < link.length; length++)
    await assert.rejects(decodeLink(link.slice(0, length)), { code: "damaged" });
});

test("a link that inflates past the limit is refused", async () => {
  await assert.rejects(decodeLink(linkTo(Buffer.alloc(2 ** 26 + 1))), { code: "too_large" });
});

test("a link of the wrong shape or a later version is refused", async () => {
  const changes = [
    { mazes: [] },
    { mazes: [null] },
    { current: 2 },
    { step: -1 },
    { algorithms: "bfs" },
    { order: 1 },
    { version: 0 },
  ];
  for (const content of ["null", "[]", "{", ...changes.map((change) => JSON.stringify({ ...work, ...change }))]) {
    await assert.rejects(decodeLink(linkTo(content)), { code: "damaged" }, content);
  }
  await assert.rejects(decodeLink(link.replace("#v1", "#v2")), { code: "newer_version" });
});
