// Fetches a language's large files for a library that would fetch them by itself.

const CACHE = "mazelab.languages";

/**
 * Kept by the browser across visits, since its own cache drops files of this size.
 * @param {typeof fetch} plainFetch
 * @param {URL} url
 * @param {string} version Files of another version are deleted.
 */
async function fetchKept(plainFetch, url, version) {
  const [cache, key] = [await globalThis.caches?.open(CACHE).catch(() => {}), `${url}?${version}`];
  const kept = await cache?.match(key);
  if (kept) return kept;
  const response = await plainFetch(key);
  await cache?.delete(url, { ignoreSearch: true });
  // Some hosts answer with their front page for a file that they lack.
  const isWhole = response.ok && !response.headers.get("content-type")?.includes("html");
  if (isWhole) cache?.put(key, response.clone()).catch(() => {});
  return response;
}

/**
 * A host may have unzipped it already, by calling it an encoding.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 */
async function unzipped(stream) {
  const blob = await new Response(stream).blob();
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
}

/**
 * From now on `fetch` answers with these files, by their last names, whatever types the host gives them.
 * @param {URL[]} files One that ends in `.gz` stands for its contents.
 * @param {{ bytes: number, version: string }} whole Roughly their size: a host that compresses gives no length to go by.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<never>} Rejects if one fails, since Pyodide would wait for it for ever.
 */
export function serveFiles(files, { bytes, version }, onProgress) {
  const [plainFetch, loaded] = [fetch, { bytes: 0 }];
  const nameOf = (/** @type {unknown} */ url) => `${url}`.replace(/.*\/|\.gz$/g, "");
  /** @param {URL} url */
  async function serve(url) {
    const { ok, body } = await fetchKept(plainFetch, url, version);
    if (!ok || !body) throw new Error(`${url}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        loaded.bytes += chunk.length;
        onProgress(Math.min(loaded.bytes / bytes, 1));
        stream.enqueue(chunk);
      },
    });
    return new Response(await unzipped(body.pipeThrough(counter)), { headers: { "content-type": "application/wasm" } });
  }
  return new Promise((_, reject) => {
    globalThis.fetch = (wanted) => {
      const url = files.find((file) => nameOf(file) === nameOf(wanted));
      if (!url) return plainFetch(wanted);
      const served = serve(url);
      served.catch(reject);
      return served;
    };
  });
}
