// Keeps the library's memory bounded, even in a loop that never lets finalizers run.
//
// Only so many objects of each kind stay in the library. Past that, the one that has lain unused
// longest is parked: saved as plain JavaScript data, which the collector frees without our help.
// A parked object that is used again is made anew. That shows that the program works with more
// objects than were kept, so one more is kept from then on, up to a limit.

/** @import { HandleKind } from './abi.js' */

/** @typedef {(object: Allocation) => () => Allocation} Save Gives a way to make it again. */

/** @type {Record<HandleKind, number>} */
const kept = { rules: 64, state: 256, view: 256, goita_belief: 16, bot: 16, solver: 2 };
/** @type {Record<HandleKind, number>} */
const MOST_KEPT = { rules: 1024, state: 32768, view: 32768, goita_belief: 64, bot: 64, solver: 8 };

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
    for (const [oldest, saveOldest] of queue) {
      if (queue.size <= kept[this.kind]) return;
      oldest.#park(saveOldest);
    }
  }

  /** @param {Save} save */
  #park(save) {
    this.#queue.delete(this);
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
    const save = this.#queue.get(this);
    if (save && this.#queue.delete(this)) this.#queue.set(this, save);
    if (this.#parked) {
      const remade = this.#parked.remake();
      // Nothing is parked in its place, since a call may already hold the pointers of others.
      this.#queue.set(this, this.#parked.save);
      kept[this.kind] = Math.min(kept[this.kind] + 1, MOST_KEPT[this.kind]);
      [this.#pointer, this.#release, this.#parked] = [remade.#pointer, remade.#release, undefined];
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
