// Share links: `#v2.` and then the work's JSON, deflated and in URL-safe base64.

import { toFault } from "../core/fault.js";
import { readCapped } from "../core/streams.js";
import { cutOff, newerVersion, tooLarge } from "./errors.js";
import { packWork, parseJson, parseWork, VERSION } from "./work.js";

const PREFIX = /^#v(\d+)(?:\.|$)/;

/** @param {string} fragment With its `#`. */
export const isLink = (fragment) => PREFIX.test(fragment);

/** @param {string} text */
export async function packText(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const deflated = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
export async function unpackText(packed) {
  try {
    // Mail and chat programs take whatever follows a link to be part of it. The checksum tells whether this is whole.
    const [own] = packed.split(/[^\w-]/, 1);
    const base64 = own.replaceAll("-", "+").replaceAll("_", "/");
    const deflated = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const inflated = await readCapped(new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate")));
    return new TextDecoder().decode(inflated);
  } catch (error) {
    throw toFault(error).code === "too_large" ? tooLarge() : cutOff();
  }
}

/** @param {import("./types.js").Work} work */
export const encodeLink = async (work) => `#v${VERSION}.${await packText(JSON.stringify(packWork(work)))}`;

/** @param {string} fragment */
export async function decodeLink(fragment) {
  if (Number(PREFIX.exec(fragment)?.[1]) > VERSION) throw newerVersion();
  return parseWork(parseJson(await unpackText(fragment.replace(PREFIX, ""))));
}
