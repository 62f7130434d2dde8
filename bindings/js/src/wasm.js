// The only module that touches the library's memory. Pointers stay in here.
/// <reference lib="esnext.disposable" preserve="true" />
import * as abi from './abi.js';
import { Allocation } from './allocations.js';
import {
  cString,
  decoder,
  int32,
  newStruct,
  readStruct,
  size,
  structAt,
  uint64,
  untilNul,
} from './values.js';

// With those of glue.c.
const SIGNATURES = {
  ...abi.SIGNATURES,
  js_rng_use_entropy: ['buffer'],
  js_solver_watch_clock: ['solver'],
  js_bytes_in_use: [],
};

/** @typedef {keyof typeof SIGNATURES} Name */
/** @typedef {abi.HandleKind} Kind */
/** @typedef {import('./values.js').StructName} StructName */
/** @typedef {Uint8Array | Int32Array | BigUint64Array} Buffer */

const USUAL_CAPACITY = 256;
/** As an argument, it stands for room that we keep in the library's memory, for one call's result. */
const SCRATCH = Symbol();
const SCRATCH_BYTES = 1 << 14;
const ERROR_KINDS = /** @type {const} */ (['call', 'text', 'rule']);

/**
 * A running copy of the library, with a memory of its own.
 * @typedef {object} Instance
 * @property {Record<string, (...args: (number | bigint)[]) => number>} functions
 * @property {WebAssembly.Memory} memory
 * @property {number} scratch
 */

/** @type {Instance | undefined} The one that calls go to. */
let current;
/** @type {WebAssembly.Module} */
let compiled;
/** @type {Crypto} */
let entropy;
/** @type {Promise<void> | undefined} */
let starting;
let deadline = Infinity;

/** @typedef {URL | string | BufferSource | WebAssembly.Module} WasmSource */

/**
 * Loads the library. Await it once before anything else; later calls change nothing.
 * @param {WasmSource} [source] goraku.wasm, if it does not lie beside this module: its URL, its
 *   bytes, or outside a browser its path.
 * @returns {Promise<void>}
 */
export function init(source = new URL('./goraku.wasm', import.meta.url)) {
  starting ??= start(source).catch((error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

/** @param {WasmSource} source */
async function start(source) {
  entropy = globalThis.crypto ?? (await nodeModule('crypto')).webcrypto;
  const code =
    typeof source === 'string' || source instanceof URL ? await download(source) : source;
  compiled = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
  current = instanceOf(await WebAssembly.instantiate(compiled, { host }));
  Allocation.bytesInUse = current.functions.js_bytes_in_use;
}

const host = {
  fill_random(/** @type {number} */ _, /** @type {number} */ at, /** @type {number} */ count) {
    // An exception that crossed the library would leave its call half made.
    try {
      entropy.getRandomValues(new Uint8Array(library().memory.buffer, at, count));
      return 0;
    } catch {
      return 1;
    }
  },
  out_of_time: () => Number(performance.now() >= deadline),
};

/**
 * @param {WebAssembly.Instance} instance
 * @returns {Instance}
 */
function instanceOf({ exports }) {
  const named = Object.entries(exports).map(([name, it]) => [name.replace(/^goraku_/, ''), it]);
  const functions = Object.fromEntries(named);
  return { functions, memory: functions.memory, scratch: functions.malloc(SCRATCH_BYTES) };
}

/** Another instance, which the collector frees like any object, with all that is in it. */
export function newInstance() {
  library();
  return instanceOf(new WebAssembly.Instance(compiled, { host }));
}

/**
 * Sends the calls that `act` makes to another instance. They may take only objects made there.
 * @template T
 * @param {Instance} instance
 * @param {() => T} act
 */
export function inside(instance, act) {
  const outer = current;
  current = instance;
  try {
    return act();
  } finally {
    current = outer;
  }
}

/**
 * Kept from bundlers, which would look for it in a browser.
 * @param {string} name
 */
function nodeModule(name) {
  const specifier = `node:${name}`;
  return import(/* webpackIgnore: true */ /* @vite-ignore */ specifier);
}

/**
 * @param {URL | string} url
 * @returns {Promise<BufferSource>}
 */
async function download(url) {
  try {
    const bytes = await bytesAt(String(url));
    // A development server answers any unknown path with its front page.
    if (decoder.decode(bytes.subarray(0, 4)) !== '\0asm') throw new Error('it is not WebAssembly');
    return bytes;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    const advice = "With a bundler, import 'goraku/goraku.wasm' and pass it to init().";
    throw new Error(`cannot load ${url}: ${reason}. ${advice}`, { cause });
  }
}

/** @param {string} url */
async function bytesAt(url) {
  // With no page for it to be relative to, whatever has no scheme is a path. "C:" is no scheme.
  const isPath = !globalThis.location && !/^[a-z][a-z\d+.-]+:/i.test(url);
  if (isPath || url.startsWith('file:')) {
    return (await nodeModule('fs/promises')).readFile(isPath ? url : new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The instance that calls go to. */
export function library() {
  if (!current) throw new Error('await init() before using goraku');
  return current;
}

/** @returns {bigint} */
export function randomSeed() {
  library();
  return entropy.getRandomValues(new BigUint64Array(1))[0];
}

/**
 * Solvers give up this many milliseconds from now.
 * @param {number} milliseconds
 */
export function setTimeLimit(milliseconds) {
  deadline = performance.now() + milliseconds;
}

// ---- Errors ----

/** A refusal by the library. The call that threw it has changed nothing. */
export class GorakuError extends Error {
  #number;
  #filled;

  /**
   * @param {number} number The C interface's code.
   * @param {{ message?: string, line?: number, column?: number }} [details]
   * @param {Uint8Array} [filled] The goraku_error that they come from.
   */
  constructor(number, { message, line = 0, column = 0 } = {}, filled = undefined) {
    const place = line > 0 ? `line ${line}, column ${column}: ` : '';
    super(place + (message || string('error_text', number, 'en')));
    this.#number = number;
    this.#filled = message ? filled : undefined;
    this.name = 'GorakuError';
    /** The rule or fault, such as "not-your-turn". */
    this.code = string('error_name', number);
    /** "text" is malformed, "rule" is well formed but illegal, and "call" is all else. */
    this.kind = ERROR_KINDS[call('error_kind', number) - 1];
    /** From 1, or 0 if the fault is in no one place of a text. */
    this.line = line;
    this.column = column;
  }

  /**
   * The rule or fault in words, without its place.
   * @param {string} [language]
   */
  text(language) {
    return string('error_text', this.#number, language);
  }

  /**
   * The whole message, without its place: for a text, what was expected and what was found.
   * @param {string} [language]
   */
  detail(language) {
    return this.#filled ? string('error_message', this.#filled, language) : this.text(language);
  }
}

// ---- Handles ----

/** @type {WeakMap<object, Allocation>} */
const allocations = new WeakMap();

/** An object in the library's memory. */
export class Handle {
  /** Frees it now, and not when it is garbage. Any later use throws; freeing again does nothing. */
  free() {
    allocations.get(this)?.free();
    allocations.delete(this);
  }

  [Symbol.dispose]() {
    this.free();
  }
}

/**
 * @template {Handle} T
 * @param {T} handle
 * @param {Allocation} allocation
 * @param {import('./allocations.js').Save} [save] Left out if it has an instance to itself.
 */
export function adopt(handle, allocation, save) {
  allocations.set(handle, allocation);
  if (save) allocation.belongTo(handle, save);
  return handle;
}

/**
 * Keeps a live object from being parked, until the function that this returns is called.
 * @param {Handle} handle
 */
export function pin(handle) {
  const allocation = /** @type {Allocation} */ (allocations.get(handle));
  allocation.pinned = true;
  return () => void (allocation.pinned = false);
}

/**
 * The object that a function makes.
 * @param {Kind} kind
 * @param {Name} name
 * @param {unknown[]} args
 */
export function allocate(kind, name, ...args) {
  const { functions, memory, scratch } = library();
  call(name, ...args);
  const pointer = new DataView(memory.buffer).getInt32(scratch, true);
  return new Allocation(kind, pointer, () => void functions[`${kind}_free`](pointer));
}

/**
 * The rules of a state or view, until that is changed or parked.
 * @param {Handle | Allocation} position
 */
export function borrowRules(position) {
  return new Allocation('rules', call('view_rules', position));
}

/**
 * The same for as long as is needed. A view of its own keeps them alive.
 * @param {Handle | Allocation} position
 */
export function shareRules(position) {
  const keeper = allocate('view', 'view_new', borrowRules(position), abi.SPECTATOR);
  return new Allocation('rules', call('view_rules', keeper), () => keeper.free());
}

/** @param {Handle} handle */
export function assertAlive(handle) {
  if (!allocations.has(handle)) throw new TypeError('this object has been freed');
}

/**
 * @param {any} handle A Handle or its Allocation.
 * @param {string} wanted A kind, or "position" for a state or view.
 */
function pointerOf(handle, wanted) {
  const found = handle instanceof Allocation ? handle : allocations.get(handle);
  if (handle instanceof Handle) assertAlive(handle);
  if (wanted === 'position' && found?.kind === 'state') {
    return call('state_open_view', handle);
  }
  const kind = wanted === 'position' ? 'view' : wanted;
  if (found?.kind !== kind) throw new TypeError(`expected a ${kind} object`);
  return found.pointerFor(handle);
}

// ---- Calls ----

/**
 * Checks each argument against the function's signature, and copies buffers in and out again. No
 * code of the user's runs in here, so nothing can be freed between the check and the call.
 * @param {Name} name
 * @param {unknown[]} args
 */
function invoke(name, args, returnsString = false) {
  const { functions, memory, scratch } = library();
  const { malloc, free, [name]: target } = functions;
  /** @type {[Uint8Array, number][]} */
  const lent = [];
  /** @param {Buffer} buffer */
  const lend = (buffer) => {
    const bytes = new Uint8Array(buffer.buffer);
    const pointer = bytes.length < 2 ** 31 ? malloc(bytes.length + 1) : 0;
    if (!pointer) throw new GorakuError(abi.ERROR_NO_MEMORY);
    new Uint8Array(memory.buffer).set(bytes, pointer);
    lent.push([bytes, pointer]);
    return pointer;
  };
  /** @type {Uint8Array | undefined} */
  let error;
  try {
    let next = 0;
    const values = SIGNATURES[name].map((type) => {
      if (type === 'allocator') return functions.js_allocator();
      if (type === 'new') return scratch;
      if (type === 'error') return lend((error = newStruct('error')));
      const value = args[next++];
      if (value === SCRATCH) return scratch;
      if (type === 'int') return int32(value);
      if (type === 'size') return size(value);
      if (type === 'uint64') return uint64(value);
      if (type === 'string')
        return value === undefined || value === null ? 0 : lend(cString(value));
      if (type === 'buffer') return value ? lend(/** @type {Buffer} */ (value)) : 0;
      return pointerOf(value, type);
    });
    const result = target(...values);
    for (const [bytes, at] of lent) bytes.set(new Uint8Array(memory.buffer, at, bytes.length));
    // A string may point into an argument, so it is read before they are freed.
    const string = returnsString && result ? untilNul(new Uint8Array(memory.buffer, result)) : null;
    return { result, string, error };
  } finally {
    for (const [, pointer] of lent) free(pointer);
  }
}

/** @param {ReturnType<typeof invoke>} outcome */
function checked(outcome) {
  const { result, error } = outcome;
  if (result >= 0) return outcome;
  throw new GorakuError(result, error && readStruct('error', error), error);
}

/**
 * Calls a function that returns a number or an error.
 * @param {Name} name
 * @param {unknown[]} args
 */
export function call(name, ...args) {
  return checked(invoke(name, args)).result;
}

/**
 * The same, returning its error or null in place of throwing.
 * @param {Name} name
 * @param {unknown[]} args
 */
export function attempt(name, ...args) {
  const { result } = invoke(name, args);
  return result < 0 ? new GorakuError(result) : null;
}

/**
 * Calls one that returns a string or NULL.
 * @param {Name} name
 * @param {unknown[]} args
 */
export function optionalString(name, ...args) {
  return invoke(name, args, true).string;
}

/**
 * The same where NULL means a bad argument.
 * @param {Name} name
 * @param {unknown[]} args
 */
export function string(name, ...args) {
  const found = optionalString(name, ...args);
  if (found === null) throw new GorakuError(abi.ERROR_ARGUMENT);
  return found;
}

/**
 * Calls one for each index, until it returns NULL.
 * @param {Name} name
 * @param {unknown[]} args
 */
export function strings(name, ...args) {
  const found = [];
  for (let next; (next = optionalString(name, ...args, found.length)) !== null;) found.push(next);
  return found;
}

/**
 * Calls one whose last parameters are a buffer and its capacity.
 * @template {Buffer} T
 * @param {(capacity: number) => T} makeRoom
 * @param {Name} name
 * @param {unknown[]} args
 * @returns {[T, number]}
 */
function fill(makeRoom, name, args) {
  let buffer = makeRoom(USUAL_CAPACITY);
  const first = invoke(name, [...args, buffer, USUAL_CAPACITY]);
  if (first.result !== abi.ERROR_BUFFER_TOO_SMALL) return [buffer, checked(first).result];
  const capacity = call(name, ...args, null, 0) + 1;
  buffer = makeRoom(capacity);
  return [buffer, call(name, ...args, buffer, capacity)];
}

/**
 * @param {Name} name
 * @param {unknown[]} args
 */
export function text(name, ...args) {
  const short = invoke(name, [...args, SCRATCH, SCRATCH_BYTES]);
  if (short.result !== abi.ERROR_BUFFER_TOO_SMALL) {
    const { memory, scratch } = library();
    return decoder.decode(new Uint8Array(memory.buffer, scratch, checked(short).result));
  }
  const [bytes, length] = fill((capacity) => new Uint8Array(capacity), name, args);
  return decoder.decode(bytes.subarray(0, length));
}

/**
 * @param {Name} name
 * @param {unknown[]} args
 */
export function bytes(name, ...args) {
  const room = new Uint8Array(call(name, ...args, null, 0));
  call(name, ...args, room, room.length);
  return room;
}

/**
 * @param {Name} name
 * @param {unknown[]} args
 */
export function numbers(name, ...args) {
  const [array, count] = fill((capacity) => new Int32Array(capacity), name, args);
  return [...array.subarray(0, count)];
}

/**
 * The bytes of each struct in the array that a function fills.
 * @param {StructName} struct
 * @param {Name} name
 * @param {unknown[]} args
 */
export function structs(struct, name, ...args) {
  const [bytes, count] = fill((capacity) => newStruct(struct, capacity), name, args);
  return Array.from({ length: count }, (_, index) => structAt(struct, bytes, index));
}

/**
 * Calls one whose last parameter is a struct to be filled in.
 * @template {StructName} Struct
 * @param {Struct} struct
 * @param {Name} name
 * @param {unknown[]} args
 */
export function filledStruct(struct, name, ...args) {
  const bytes = newStruct(struct);
  call(name, ...args, bytes);
  return readStruct(struct, bytes);
}

/**
 * Calls one whose last parameter gets a 64-bit number.
 * @param {Name} name
 * @param {unknown[]} args
 */
export function bigNumber(name, ...args) {
  const out = new BigUint64Array(1);
  call(name, ...args, out);
  return out[0];
}
