// Keeps the library's memory bounded, even in a loop that never lets finalizers run.
//
// Past a fixed budget, the object that has lain unused longest is parked: saved as plain JavaScript
// data, which the collector frees without our help. A parked object that is used is made anew.

/** @import { HandleKind } from './abi.js' */

/** @typedef {(object: Allocation) => () => Allocation} Save Gives a way to make it again. */

const BUDGET = 32 << 20;
/** A call takes up to two objects, and fetching the second must not park the first. */
const NEVER_PARKED = 2;

/**
 * Those that may be parked, from the one used longest ago.
 * @type {Map<Allocation, Save>}
 */
const queue = new Map();

/** @type {FinalizationRegistry<Allocation>} */
const collector = new FinalizationRegistry((allocation) => allocation.free());

/** What a handle owns. It refers to its handle only weakly. */
export class Allocation {
  /** How much the library holds in all. */
  static bytesInUse = () => 0;

  /** While it is, it is not parked. */
  pinned = false;

  #pointer;
  /** @type {(() => void) | undefined} */
  #release;
  /** @type {{ remake: () => Allocation, save: Save } | undefined} */
  #parked;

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

  /**
   * Has it freed when `handle` is garbage, or parked before that.
   * @param {object} handle
   * @param {Save} save
   */
  belongTo(handle, save) {
    collector.register(handle, this, this);
    this.#use(save);
    let candidates = queue.size - NEVER_PARKED;
    for (const [oldest, saveOldest] of queue) {
      if (candidates-- <= 0 || Allocation.bytesInUse() <= BUDGET) return;
      if (!oldest.pinned) oldest.#park(saveOldest);
    }
  }

  /** @param {Save} save */
  #use(save) {
    queue.delete(this);
    queue.set(this, save);
  }

  /** @param {Save} save */
  #park(save) {
    queue.delete(this);
    try {
      this.#parked = { remake: save(this), save };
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
    if (this.#parked) {
      const { remake, save } = this.#parked;
      const remade = remake();
      [this.#pointer, this.#release, this.#parked] = [remade.#pointer, remade.#release, undefined];
      this.belongTo(handle, save);
    } else {
      const save = queue.get(this);
      if (save) this.#use(save);
    }
    return this.#pointer;
  }

  free() {
    collector.unregister(this);
    queue.delete(this);
    this.#release?.();
    this.#release = undefined;
  }
}
