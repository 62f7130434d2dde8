// A verdict as JavaScript has it, and as C does.
import { structOf } from './structs.js';

/** @import { Structs } from './abi.js' */

const GRADES = /** @type {const} */ (['forced', 'good', 'mistake', 'blunder']);

/**
 * How a move compares with the best one.
 * @typedef {object} Verdict
 * @property {typeof GRADES[number]} grade
 * @property {boolean} exact Whether the values are a solver's, and not chances out of 10000.
 * @property {number} move The one judged.
 * @property {number} value
 * @property {number} bestMove `move` itself, unless another has a higher value.
 * @property {number} bestValue
 * @property {number} loss
 */

/**
 * @param {Structs['verdict']} fields
 * @returns {Verdict}
 */
export function verdictOf(fields) {
  return { ...fields, grade: GRADES[fields.grade], exact: fields.exact === 1 };
}

/** @param {Verdict} verdict */
export function verdictBytes(verdict) {
  const fields = { ...verdict, grade: GRADES.indexOf(verdict.grade), exact: Number(verdict.exact) };
  return structOf('verdict', fields);
}
