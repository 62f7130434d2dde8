export * as goita from './goita.js';
export * as yose from './yose.js';
export { Layout } from './layout.js';
export { Position } from './position.js';
export { Rng } from './random.js';
export { Rules, gameGuide, gameOptions, games, optionLabel, version } from './rules.js';
export { Bot, GoitaBelief, Solver, botLabel, botNames } from './search.js';
export { State, View } from './state.js';
export { GorakuError, init } from './wasm.js';

/** @typedef {import('./position.js').GameEvent} GameEvent */
/** @typedef {import('./rules.js').Game} Game */
/** @typedef {import('./rules.js').Move} Move */
/** @typedef {import('./rules.js').Options} Options */
/** @typedef {import('./position.js').Verdict} Verdict */
