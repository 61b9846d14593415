// Share links: `#v2.` and then the work's JSON, deflated and in URL-safe base64.

import { toFault } from "../core/fault.js";
import { readCapped } from "../core/streams.js";
import { cutOff, newerVersion, tooLarge } from "./errors.js";
import { packWork, parseJson, parseWork, VERSION } from "./work.js";

const PREFIX = /^#v(\d+)(?:\.|$)/;

/** @param {string} fragment With its `#`. */
export const isLink = (fragment) => PREFIX.test(fragment);

/** @param {import("./types.js").Work} work */
export async function encodeLink(work) {
  const json = new Blob([JSON.stringify(packWork(work))]);
  const deflated = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const base64 = btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} fragment */
export async function decodeLink(fragment) {
  if (Number(PREFIX.exec(fragment)?.[1]) > VERSION) throw newerVersion();
  let json;
  try {
    // Mail and chat programs take whatever follows a link to be part of it. The checksum tells whether this is whole.
    const [own] = fragment.replace(PREFIX, "").split(/[^\w-]/, 1);
    const base64 = own.replaceAll("-", "+").replaceAll("_", "/");
    const deflated = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const inflated = await readCapped(new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate")));
    json = new TextDecoder().decode(inflated);
  } catch (error) {
    throw toFault(error).code === "too_large" ? tooLarge() : cutOff();
  }
  return parseWork(parseJson(json));
}
