// As much of Node's Buffer as programs use to read and write bytes. Every encoding is taken for UTF-8.

/** @type {(value: any) => Uint8Array} */
const bytesOf = (value) => (typeof value === "string" ? new TextEncoder().encode(value) : value);

export class Buffer extends Uint8Array {
  /** @type {(value: any, ...range: any[]) => Buffer} */
  static from = (value, ...range) => new Buffer(/** @type {any} */ (bytesOf(value)), ...range);
  /** @type {(size: number, fill?: number | string) => Buffer} */
  static alloc = (size, fill = 0) => new Buffer(size).fill(typeof fill === "string" ? fill.charCodeAt(0) : fill);
  static allocUnsafe = Buffer.alloc;
  static allocUnsafeSlow = Buffer.alloc;
  static isBuffer = (/** @type {unknown} */ value) => value instanceof Buffer;
  static byteLength = (/** @type {unknown} */ value) => bytesOf(value).byteLength;
  static concat = (/** @type {Uint8Array[]} */ parts) => Buffer.from(parts.flatMap((part) => [...part]));

  toString(_encoding = "utf8", start = 0, end = this.length) {
    return new TextDecoder().decode(this.subarray(start, end));
  }

  slice(start = 0, end = this.length) {
    return this.subarray(start, end);
  }

  /** @param {number | string} value */
  indexOf(value, from = 0) {
    const wanted = typeof value === "string" ? bytesOf(value) : [value];
    let at = super.indexOf(wanted[0], from);
    while (at >= 0 && wanted.some((byte, offset) => this[at + offset] !== byte)) at = super.indexOf(wanted[0], at + 1);
    return at;
  }

  /** @param {Uint8Array} target */
  copy(target, at = 0, start = 0, end = this.length) {
    const part = this.subarray(start, Math.min(end, start + target.length - at));
    target.set(part, at);
    return part.length;
  }

  /** @param {string} text */
  write(text, at = 0) {
    return Buffer.from(text).copy(this, typeof at === "number" ? at : 0);
  }

  readUInt8(at = 0) {
    return this[at];
  }
}
