import { newStruct, readStruct } from './values.js';
import { call } from './wasm.js';

/** A goraku_rng holds a function pointer, so its bytes are kept out of the user's reach. */
const generators = /** @type {WeakMap<Rng, Uint8Array>} */ (new WeakMap());

/** Where chance comes from. Wherever one is optional, the default is the system's entropy. */
export class Rng {
  /**
   * @param {number | bigint} [seed] Gives the same games as in C and Python. It is for tests and
   *   bots: a player who sees a few deals can work it out.
   */
  constructor(seed) {
    const bytes = newStruct('rng');
    if (seed === undefined) call('js_rng_use_entropy', bytes);
    else call('rng_seed', bytes, seed);
    generators.set(this, bytes);
  }

  /**
   * A number from 0 to bound - 1, without bias.
   * @param {number} bound
   */
  below(bound) {
    return call('rng_below', generator(this), bound);
  }

  /** Another at the same place. */
  copy() {
    const copy = new Rng();
    generator(copy).set(generator(this));
    return copy;
  }
}

/** @param {Rng} [rng] */
export function generator(rng = new Rng()) {
  const bytes = generators.get(rng);
  if (!bytes) throw new TypeError('expected an Rng');
  return bytes;
}

/**
 * The seed of a bot's next search. In C, its seed moves on as a generator's state does with a draw.
 * @param {bigint} seed
 */
export function nextSeed(seed) {
  const rng = new Rng(seed);
  rng.below(1);
  return readStruct('rng', generator(rng)).state;
}
