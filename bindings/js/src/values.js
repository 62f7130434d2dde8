// JavaScript's values in the forms that C takes, and back. Nothing wraps, and nothing is cut short.
import { STRUCTS } from './abi.js';

/** @import { Structs } from './abi.js' */

const encoder = new TextEncoder();

/** @param {unknown} value */
export function int32(value) {
  if (typeof value !== 'number') throw new TypeError(`expected a number, not ${typeof value}`);
  if (value !== (value | 0)) throw new RangeError(`${value} is not a 32-bit integer`);
  return value;
}

/** @param {unknown} value */
export function size(value) {
  if (int32(value) < 0) throw new RangeError(`${value} is not a size`);
  return int32(value);
}

/** @param {unknown} value */
export function uint64(value) {
  if (typeof value !== 'number' && typeof value !== 'bigint') {
    throw new TypeError(`expected a number or bigint, not ${typeof value}`);
  }
  const whole = Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof whole === 'bigint' && whole === BigInt.asUintN(64, whole)) return whole;
  throw new RangeError(`${value} is not an unsigned 64-bit integer`);
}

/** @param {unknown} value */
export function cString(value) {
  if (typeof value !== 'string') throw new TypeError(`expected a string, not ${typeof value}`);
  if (value.includes('\0')) throw new RangeError('a string may not hold a NUL character');
  return encoder.encode(`${value}\0`);
}

/**
 * @param {Iterable<number>} values
 * @param {number} [count] How many there must be.
 */
export function integers(values, count) {
  const array = Int32Array.from([...values], int32);
  if (array.length !== (count ?? array.length)) {
    throw new RangeError(`expected ${count} numbers, not ${array.length}`);
  }
  return array;
}

/**
 * A file's contents as the two arguments that readers take.
 * @param {string | Uint8Array} text
 */
export function file(text) {
  if (typeof text !== 'string' && !(text instanceof Uint8Array)) {
    throw new TypeError('expected a string or a Uint8Array');
  }
  const bytes = typeof text === 'string' ? encoder.encode(text) : new Uint8Array(text);
  return [bytes, bytes.length];
}

// ---- The public structs as bytes, and as plain objects ----

/** @typedef {keyof Structs} StructName */
/** @typedef {{ type: string, offset: number, length?: number }} Field */

/** @type {Record<string, { width: number, read: (data: DataView, at: number) => unknown }>} */
const NUMBERS = {
  uint8: { width: 1, read: (data, at) => data.getUint8(at) },
  int32: { width: 4, read: (data, at) => data.getInt32(at, true) },
  uint32: { width: 4, read: (data, at) => data.getUint32(at, true) },
  uint64: { width: 8, read: (data, at) => data.getBigUint64(at, true) },
};

export const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** @param {Uint8Array} bytes */
export function untilNul(bytes) {
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * Room for one struct or an array of them, with the first one's size set.
 * @param {StructName} name
 */
export function newStruct(name, count = 1) {
  const { size } = STRUCTS[name];
  const bytes = new Uint8Array(size * count);
  new DataView(bytes.buffer).setUint32(0, size, true);
  return bytes;
}

/**
 * A struct whose fields are all 32-bit integers.
 * @param {StructName} name
 * @param {Record<string, unknown>} fields
 */
export function structOf(name, fields) {
  const bytes = newStruct(name);
  const data = new DataView(bytes.buffer);
  for (const [key, { offset }] of Object.entries(STRUCTS[name].fields)) {
    data.setInt32(offset, int32(fields[key]), true);
  }
  return bytes;
}

/**
 * A copy of one struct of an array.
 * @param {StructName} name
 * @param {Uint8Array} bytes
 * @param {number} index
 */
export function structAt(name, bytes, index) {
  const { size } = STRUCTS[name];
  return bytes.slice(index * size, (index + 1) * size);
}

/**
 * @template {StructName} Name
 * @param {Name} name
 * @param {Uint8Array} bytes
 * @returns {Structs[Name]}
 */
export function readStruct(name, bytes) {
  const data = new DataView(bytes.buffer);
  /** @param {Field} field */
  const valueOf = ({ type, offset, length }) => {
    if (type === 'char') return untilNul(bytes.subarray(offset));
    const { width, read } = NUMBERS[type];
    if (length === undefined) return read(data, offset);
    return Array.from({ length }, (_, index) => read(data, offset + index * width));
  };
  const fields = Object.entries(STRUCTS[name].fields).map(([key, field]) => [key, valueOf(field)]);
  return Object.fromEntries(fields);
}
