// A loop that never awaits gives finalizers no chance, so the module parks what lies unused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as goraku from '../../bindings/js/src/index.js';
import { DEAL, trialDeck, wasm } from './support.js';

const { Bot, Rng, Rules, Solver, State, View, yose } = goraku;

let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memory = instance.exports.memory;
  return instance;
};
await goraku.init(wasm);

function used() {
  globalThis.gc();
  return memory.buffer.byteLength + process.memoryUsage().heapUsed;
}

function play(rules, seed, steps) {
  const [state, rng] = [new State(rules), new Rng(seed)];
  while (!state.result && state.steps < steps) {
    const moves = state.legalMoves;
    if (moves.length) state.apply(state.toMove, moves[rng.below(moves.length)]);
    else state.roll(rng);
  }
  return state;
}

/** Makes so many objects of each kind that all earlier ones are parked. */
function crowdOut() {
  for (let round = 0; round < 300; round++) {
    new State(new Rules('goita')).view(0);
    new Bot('random', 1);
    new Solver({ bytes: 4096 });
  }
}

test('whole games in a loop that frees nothing take flat memory', () => {
  const playGames = (count) => {
    for (let seed = 0; seed < count; seed++) {
      const [state, rng] = [new State(new Rules('yose')), new Rng(seed)];
      const bot = new Bot('random', seed);
      while (!state.result) {
        if (state.status === 'chance') state.roll(rng);
        else state.apply(state.toMove, bot.choose(state.view(state.toMove)));
      }
    }
  };
  playGames(270);
  const settled = used();
  playGames(130);
  assert.ok(used() - settled < 1 << 20, `it grew by ${used() - settled} bytes`);
});

test('a parked state or view comes back whole, with what it could redo', () => {
  const rulesets = [
    new Rules('goita', { target: 60, start: '10 0' }),
    new Rules('yose'),
    Rules.fromDeck(`# a comment\n${trialDeck}`, { reshuffle: true }),
  ];
  const all = (position) => [position.lastStep, position.hash, position.write(), position.json()];
  const positions = rulesets.flatMap((rules) =>
    Array.from({ length: 12 }, (_, seed) => {
      const state = play(rules, seed, seed * 9);
      if (seed % 4 === 3 && !state.result) state.forfeit(1);
      const position = seed % 3 ? state.view(seed % 3) : state;
      position.setHeader('player.1', 'あ\u202eき');
      position.setHeader('meta.note', '# ; = not a comment');
      const whole = all(position);
      position.seek(Math.floor((position.steps * (seed % 5)) / 4));
      return { position, whole, before: all(position) };
    }).flat(),
  );
  const decks = rulesets.slice(1).map((rules) => yose.deck(rules));
  crowdOut();
  for (const { position, whole, before } of positions) {
    assert.deepEqual(all(position), before);
    position.seek(position.lastStep);
    assert.deepEqual(all(position), whole);
  }
  assert.deepEqual(
    rulesets.slice(1).map((rules) => yose.deck(rules)),
    decks,
  );
  assert.equal(rulesets[0].options.target, '60');
});

test('a parked bot and solver go on as they would have', () => {
  const state = State.read(`${DEAL},113,231,311,414,145,256,3p,4p`);
  const outcome = (meanwhile) => {
    const [bot, view, solver] = [new Bot('strong', 5), state.view(1), new Solver({ bytes: 1e5 })];
    bot.choose(view, 10);
    bot.start(view, 40);
    bot.think(15);
    const value = solver.value(state);
    view.undo();
    meanwhile();
    const found = [value, solver.nodes, solver.line(state), bot.think(10), bot.think(99)];
    return [...found, state.legalMoves.map((move) => bot.value(move))];
  };
  assert.deepEqual(
    outcome(crowdOut),
    outcome(() => {}),
  );
});

test('a parked object can be freed', () => {
  const view = new View(new Rules('goita'), 1);
  crowdOut();
  view.free();
  assert.throws(() => view.steps, /freed/);
});

test('many saved games still share their rules once they have been parked', () => {
  const rules = new Rules('yose');
  const record = play(rules, 1, 5).write();
  const settled = used();
  const games = Array.from({ length: 1000 }, () => State.read(record, rules));
  assert.ok(games.every((game) => game.write() === record));
  assert.ok(used() - settled < 1000 * 5000);
});

test('a loop whose rounds use more objects than are kept stays flat', () => {
  const state = State.read(`${DEAL},113,231,311,414,145,256,3p,4p`);
  const bytes = 1 << 20;
  const rounds = (count) => {
    for (let round = 0; round < count; round++) {
      const solvers = Array.from({ length: 12 }, () => new Solver({ bytes }));
      for (const solver of solvers) solver.value(state);
    }
    return memory.buffer.byteLength;
  };
  const settled = rounds(5);
  assert.ok(rounds(100) - settled < 2 * bytes);
});
