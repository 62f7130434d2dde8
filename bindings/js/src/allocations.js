// Keeps the library's memory bounded, even in a loop that never lets finalizers run.
//
// Only so many objects of each kind stay in the library. Past that, the one that has lain unused
// longest is parked: saved as plain JavaScript data, which the collector frees without our help.
// A parked object that is used again is made anew, and having proved long-lived, it then stays.

/** @import { HandleKind } from './abi.js' */

/** @typedef {(object: Allocation) => () => Allocation} Save Gives a way to make it again. */

/** @type {Record<HandleKind, number>} */
const MOST_KEPT = { rules: 64, state: 256, view: 256, goita_belief: 16, bot: 16, solver: 2 };

/**
 * For each kind, those that may be parked, from the one used longest ago.
 * @type {Partial<Record<HandleKind, Map<Allocation, Save>>>}
 */
const queues = {};

/** @type {FinalizationRegistry<Allocation>} */
const collector = new FinalizationRegistry((allocation) => allocation.free());

/** What a handle owns. It refers to its handle only weakly. */
export class Allocation {
  #pointer;
  /** @type {(() => void) | undefined} */
  #release;
  /** @type {(() => Allocation) | undefined} */
  #remake;

  /**
   * @param {HandleKind} kind
   * @param {number} pointer
   * @param {() => void} [release] Left out if the object is only borrowed.
   */
  constructor(kind, pointer, release) {
    this.kind = kind;
    this.#pointer = pointer;
    this.#release = release;
  }

  get #queue() {
    return (queues[this.kind] ??= new Map());
  }

  /**
   * Has it freed when `handle` is garbage, or parked before that.
   * @param {object} handle
   * @param {Save} save
   */
  belongTo(handle, save) {
    collector.register(handle, this, this);
    const queue = this.#queue.set(this, save);
    if (queue.size <= MOST_KEPT[this.kind]) return;
    const [[oldest, saveOldest]] = queue;
    oldest.#park(saveOldest);
  }

  /** @param {Save} save */
  #park(save) {
    this.#queue.delete(this);
    try {
      this.#remake = save(this);
    } catch {
      return; // with no memory left to save it, it stays as it is
    }
    this.free();
  }

  /**
   * Where it lies now.
   * @param {object} handle
   */
  pointerFor(handle) {
    const save = this.#queue.get(this);
    if (save && this.#queue.delete(this)) this.#queue.set(this, save);
    if (this.#remake) {
      const remade = this.#remake();
      [this.#pointer, this.#release, this.#remake] = [remade.#pointer, remade.#release, undefined];
      collector.register(handle, this, this);
    }
    return this.#pointer;
  }

  free() {
    collector.unregister(this);
    this.#queue.delete(this);
    this.#release?.();
    this.#release = undefined;
  }
}
