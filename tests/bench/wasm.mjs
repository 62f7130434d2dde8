// Goita's `strong` in WebAssembly beside native code, taking turns on the same deals in one run:
//     node wasm.mjs BUILD_FOLDER [DEALS]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Bot, Rng, Rules, State, init } from "../../bindings/js/src/index.js";

const [build = "build", deals = "30"] = process.argv.slice(2);
await init(readFileSync(join(build, "bindings/js/goraku.wasm")));

/** @typedef {{moves: number[], milliseconds: number}} Deal */
/** @type {(seed: number) => Deal} */
const native = (seed) =>
  JSON.parse(execFileSync(join(build, "tests/bench/strong"), [`${seed}`], { encoding: "utf8" }));

/** As strong.c does. @type {(seed: number) => Deal} */
function wasm(seed) {
  const [state, bot] = [new State(new Rules("goita")), new Bot("strong", seed)];
  state.roll(new Rng(seed));
  const moves = [];
  const start = process.cpuUsage();
  while (state.status === "playing") {
    const move = bot.choose(state.view(state.toMove));
    state.apply(state.toMove, move);
    moves.push(move);
  }
  const { user, system } = process.cpuUsage(start);
  return { moves, milliseconds: (user + system) / 1000 };
}

wasm(0); // so that Node has compiled it
const totals = { moves: 0, native: 0, wasm: 0 };
for (let seed = 1; seed <= Number(deals); seed++) {
  const [ours, theirs] = [wasm(seed), native(seed)];
  assert.deepEqual(ours.moves, theirs.moves);
  totals.moves += ours.moves.length;
  totals.wasm += ours.milliseconds;
  totals.native += theirs.milliseconds;
}
console.log(`${totals.moves} moves, the same in both`);
console.log(`native       ${(totals.native / totals.moves).toFixed(1)} ms a move`);
console.log(`WebAssembly  ${(totals.wasm / totals.moves).toFixed(1)} ms a move`);
console.log(`  times native ${(totals.wasm / totals.native).toFixed(2)}`);
