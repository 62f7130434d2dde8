// A loop that never awaits gives finalizers no chance, so the module parks what lies unused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import * as goraku from '../../bindings/js/src/index.js';
import { call } from '../../bindings/js/src/wasm.js';
import { DEAL, trialDeck, wasm } from './support.js';

const { Bot, GoitaBelief, Rng, Rules, Solver, State, View, yose } = goraku;

const MISLEADING_DECK = `[deck]
format = 2
name = Old
[card a]
copies = 6
cost = 1
show.gives = if you have 0 coins then 2 points
`;

// The module keeps its memory to itself, so it is caught here on its way in.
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

/** Makes more than the whole budget holds, so that all earlier objects are parked. */
function crowdOut() {
  const view = play(new Rules('yose'), 1, 1).view(1);
  const bots = Array.from({ length: 16 }, () => new Bot('strong'));
  for (const bot of bots) bot.start(view);
  assert.ok(call('js_bytes_in_use') > 28 << 20);
  for (const bot of bots) bot.free();
}

test('nothing is left of objects that are freed or just dropped, or of calls that fail', async () => {
  for (let round = 0; round < 50; round++) {
    State.read(DEAL).view(1).free();
    assert.throws(() => State.read(`${DEAL},1p`.padEnd(1 << 20)));
  }
  for (let round = 0; round < 100 && call('js_bytes_in_use') > 0; round++) {
    await sleep(1);
    globalThis.gc();
  }
  assert.equal(call('js_bytes_in_use'), 0);
  assert.ok(memory.buffer.byteLength < 16 << 20);
});

test('a loop that frees nothing takes flat memory, whatever the program did before', () => {
  const rules = new Rules('yose');
  const games = Array.from({ length: 5000 }, () => new State(rules));
  for (const game of games) game.roll();
  const churn = (count) => {
    for (let round = 0; round < count; round++) {
      const state = State.read(games[round].write());
      new Bot('strong', 1).choose(state.view(state.toMove), 1);
    }
  };
  churn(200);
  const settled = used();
  churn(600);
  assert.ok(used() - settled < 8 << 20, `it grew by ${used() - settled} bytes`);
  assert.ok(memory.buffer.byteLength < 64 << 20);
});

test('a parked state or view comes back whole, with what it could redo', () => {
  const rulesets = [
    new Rules('goita', { target: 60, start: '10 0' }),
    new Rules('yose'),
    Rules.fromDeck(`# a comment\n${trialDeck}`, { reshuffle: true }),
    // A new game would refuse this deck.
    State.read(`goraku 1 yose\n${MISLEADING_DECK}`).rules,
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

/** What `act` gives if all is parked whenever it says, and if nothing is. */
function assertUnchangedByParking(act) {
  assert.deepEqual(
    act(crowdOut),
    act(() => {}),
  );
}

test('a parked bot or belief goes on as it would have', () => {
  assertUnchangedByParking((meanwhile) => {
    const [bot, view] = [new Bot('strong', 5), State.read(`${DEAL},113,231`).view(3)];
    const belief = new GoitaBelief(view);
    view.undo();
    const mover = State.read(DEAL).view(1);
    bot.choose(mover, 10);
    bot.start(mover, 40);
    bot.think(15);
    meanwhile();
    const values = [
      bot.think(10),
      bot.think(99),
      ...mover.legalMoves.map((move) => bot.value(move)),
    ];
    return [...values, belief.holds(1, 8), belief.sample(new Rng(1)).write()];
  });
});

test('a solver keeps its proofs when the state is parked', () => {
  const record = `${DEAL},113,231,311`;
  const unlimited = new Solver({ bytes: 1 << 20 });
  unlimited.value(State.read(record));
  const nodeLimit = Math.ceil(unlimited.nodes / 3);

  assertUnchangedByParking((meanwhile) => {
    const [state, solver] = [State.read(record), new Solver({ bytes: 1 << 20, nodeLimit })];
    const tries = [];
    while (typeof tries.at(-1) !== 'number') {
      assert.ok(tries.length < 20);
      meanwhile();
      try {
        tries.push(solver.value(state));
      } catch (error) {
        tries.push(error.code);
      }
    }
    assert.equal(tries[0], 'node-limit');
    return [...tries, solver.nodes];
  });
});

test('a solver does not carry its proofs over to other rules', () => {
  const decks = ['1 point', '1 coin'].map(
    (gives) => `[deck]\nformat=1\nname=T\n[card a]\ncopies=3\ncost=1\nshow.gives=${gives}\n`,
  );
  const states = decks.map((deck) => State.read(`goraku 1 yose\norder a a a\n${deck}`));
  const solver = new Solver({ bytes: 1 << 16 });
  for (const state of states) {
    const fresh = new Solver({ bytes: 1 << 16 });
    const expected = [fresh.value(state), fresh.nodes];
    crowdOut();
    assert.deepEqual([solver.value(state), solver.nodes], expected);
  }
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
  const settled = call('js_bytes_in_use');
  const games = Array.from({ length: 1000 }, () => State.read(record, rules));
  crowdOut();
  assert.ok(games.every((game) => game.write() === record));
  assert.ok(call('js_bytes_in_use') - settled < 1000 * 5000);
});

test('a solver keeps its proofs however many others there are', () => {
  const [state, solver] = [State.read(`${DEAL},113,231,311`), new Solver()];
  const value = solver.value(state);
  const firstNodes = solver.nodes;
  const others = Array.from({ length: 5 }, () => new Solver());
  for (const other of others)
    assert.deepEqual([other.value(state), other.nodes], [value, firstNodes]);
  assert.equal(solver.value(state), value);
  assert.ok(solver.nodes < firstNodes / 10);
});

test('a solver that is made after another was freed starts afresh', () => {
  const state = State.read(`${DEAL},113,231,311`);
  const [first, second] = [1, 2].map(() => {
    const solver = new Solver();
    const found = [solver.value(state), solver.nodes];
    solver.free();
    solver.free();
    assert.throws(() => solver.value(state), /freed/);
    return found;
  });
  assert.deepEqual(first, second);
});

test('a loop may drop more solvers than one memory could hold', () => {
  const state = State.read(`${DEAL},113,231,311,414,145,256,3p,4p`);
  const values = Array.from({ length: 100 }, () => new Solver().value(state));
  assert.equal(new Set(values).size, 1);
  assert.ok(memory.buffer.byteLength < 64 << 20);
});

test('a bot is not parked between the slices of chooseAsync', async () => {
  const [bot, view] = [new Bot('strong', 1), play(new Rules('yose'), 1, 1).view(1)];
  const controller = new AbortController();
  const choice = bot.chooseAsync(view, { iterations: 1e9, signal: controller.signal });
  crowdOut();
  const before = call('js_bytes_in_use');
  bot.think(0);
  assert.equal(call('js_bytes_in_use'), before);
  controller.abort();
  await assert.rejects(choice, { name: 'AbortError' });
});
