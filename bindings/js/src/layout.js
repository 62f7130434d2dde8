// Observations: a position from one seat, as bytes for a network.
import { ERROR_LAYOUT_TOO_OLD } from './abi.js';
import { GorakuError, attempt, call, filledStruct, string, strings } from './wasm.js';

/** @import { Rules } from './rules.js' */

const SHORT_NAMES = ['seat', 'open'];

/**
 * A short name stands for the first layout of its kind that can describe the rules, so that the
 * answer never changes.
 * @param {Rules} rules
 * @param {string} name
 */
export function layoutName(rules, name) {
  if (!SHORT_NAMES.includes(name)) return name;
  const found = strings('layout_name', string('rules_game', rules))
    .filter((_, index) => SHORT_NAMES[index % 2] === name)
    .find((layout) => !attempt('layout_size', rules, layout));
  if (!found) throw new GorakuError(ERROR_LAYOUT_TOO_OLD);
  return found;
}

/** How an observation's bytes are laid out. */
export class Layout {
  /**
   * @param {Rules} rules
   * @param {string} [name] Such as "goita-seat-1", or a short one: "seat" comes from one seat's view
   *   alone, and "open" adds all that is hidden, for a critic.
   */
  constructor(rules, name = 'seat') {
    /** Its full name. */
    this.name = layoutName(rules, name);
    /** The bytes in one observation. */
    this.size = call('layout_size', rules, this.name);
    /**
     * The parts by name, in order. The bytes of each run from 0 to `high`.
     * @type {Record<string, { offset: number, shape: number[], high: number }>}
     */
    this.fields = {};
    /** The most that each byte can be. Divide by it for a network's inputs. */
    this.high = new Uint8Array(this.size);
    strings('layout_field_name', rules, this.name).forEach((key, index) => {
      const { offset, rows, columns, high } = filledStruct(
        'field',
        'layout_field',
        rules,
        this.name,
        index,
      );
      this.fields[key] = { offset, shape: rows === 1 ? [columns] : [rows, columns], high };
      this.high.fill(high, offset, offset + rows * columns);
    });
  }
}
