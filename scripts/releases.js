// The prebuilt tools that the build may download, each with the SHA-256 of its archive on GitHub.
// A platform or version that is not here is compiled instead.

/** @type {Record<string, string | undefined>} */
const TARGETS = {
  "linux-x64": "x86_64-unknown-linux-musl",
  "linux-arm64": "aarch64-unknown-linux-musl",
  "darwin-x64": "x86_64-apple-darwin",
  "darwin-arm64": "aarch64-apple-darwin",
  "win32-x64": "x86_64-pc-windows-msvc",
  // Windows 11 on Arm runs x64 programs.
  "win32-arm64": "x86_64-pc-windows-msvc",
};

/** @type {Record<string, string>} */
const CHECKSUMS = {
  "wasm-pack-v0.15.1-x86_64-unknown-linux-musl": "410101009739b9d01c7d5affaaad6e9c9a24b4cba6791a4805db8e89b9bf7af2",
  "wasm-pack-v0.15.1-aarch64-unknown-linux-musl": "7004853c7925ae1984033b5f25866ec604bbc921ef956d5e6c5595bc5af6d30c",
  "wasm-pack-v0.15.1-aarch64-apple-darwin": "bcaf2a418ae39c874b072ea122fec58e11970862cbd8fd4eca2f00a17f76c536",
  "wasm-pack-v0.15.0-x86_64-apple-darwin": "d3f1a4a33e95f8f0d7801b024e08624c479999ac96aa150908b2394015cd0363",
  "wasm-pack-v0.15.0-x86_64-pc-windows-msvc": "518dc51180c7bc864699c9279b3bc99025bc109123e0249a34ba34d130a509bf",
  "wasm-bindgen-0.2.130-x86_64-unknown-linux-musl": "9687f3bb551b9f66f37ed32a40d7913a00f7962db653054e56857bc306c3227f",
  "wasm-bindgen-0.2.130-aarch64-unknown-linux-musl": "99ffc93ce80081b91632e2b539b782821a8f3439ab0fddc645287462b2f55d3d",
  "wasm-bindgen-0.2.130-aarch64-apple-darwin": "b90ddb9357f584b1af897d58ad77e4cce2b48fc17e2a967bc249a87f72809444",
  "wasm-bindgen-0.2.130-x86_64-apple-darwin": "eb209c115b7cb95832423c1aa3f4d06d6c53f63ef74fc4b6fb79ef0b2eea5f10",
  "wasm-bindgen-0.2.130-x86_64-pc-windows-msvc": "844d23f1b56097549b936dd2e0d561fadebc1e8c9e985d5068b6b919654104ad",
};

export const PLATFORMS = Object.keys(TARGETS);

/** @typedef {{ url: string, sha256: string, folder: string }} Release `folder` is the one inside the archive. */

/**
 * @param {string} program
 * @param {string[]} versions Those that will do, the best first.
 * @returns {Release | undefined}
 */
export function findRelease(program, versions, platform = `${process.platform}-${process.arch}`) {
  for (const tag of versions.flatMap((version) => [version, `v${version}`])) {
    const folder = `${program}-${tag}-${TARGETS[platform]}`;
    const url = `https://github.com/wasm-bindgen/${program}/releases/download/${tag}/${folder}.tar.gz`;
    if (CHECKSUMS[folder]) return { url, sha256: CHECKSUMS[folder], folder };
  }
}
