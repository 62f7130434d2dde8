// JavaScript's values in the forms that C takes. Nothing wraps, and nothing is cut short.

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
