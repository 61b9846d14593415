// Where an element's maze comes from: its own text, or a file.

import { check_size, decode } from "../pkg/mazelab.js";
import { fault } from "./model/fault.js";

/** An element's children may not all be there until the document is parsed. */
export function whenParsed() {
  return new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("readystatechange", resolve, { once: true });
    else resolve(null);
  });
}

/**
 * Like `textContent`, but it keeps the line breaks that Markdown turned into tags, and leaves out copy buttons.
 * @param {Node} node
 * @returns {string}
 */
export function textOf(node) {
  if (node instanceof Text) return node.data;
  if (node.nodeName === "BUTTON") return "";
  const isBreak = node.nodeName === "BR" && !node.nextSibling?.nodeValue?.startsWith("\n");
  return [...node.childNodes].map(textOf).join("") + (isBreak || /^(P|DIV)$/.test(node.nodeName) ? "\n" : "");
}

/**
 * Reads a stream to its end, unless it outgrows the limit on text first.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 */
export async function readCapped(stream) {
  const reader = stream.getReader();
  const chunks = [];
  try {
    for (let size = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      check_size(size);
      chunks.push(chunk.value);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 */
export async function fetchText(url, signal) {
  const response = await fetch(url, { signal }).catch(() => null);
  if (!response?.ok || !response.body) {
    const cause = response ? `the server answered ${response.status}` : "the request was blocked or failed";
    throw fault("bad_src", `Could not load "${url}": ${cause}.`);
  }
  check_size(Number(response.headers.get("content-length")));
  return decode(await readCapped(response.body));
}
