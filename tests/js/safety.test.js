import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as goraku from '../../bindings/js/src/index.js';
import { DEAL, wasm } from './support.js';

const { Bot, GorakuError, Rng, Rules, Solver, State, View, goita, yose } = goraku;

await goraku.init(wasm);

test('a freed object throws, and can be freed again', () => {
  const state = State.read(DEAL);
  const uses = [
    [new Rules('goita'), (rules) => new State(rules)],
    [state.copy(), (copy) => copy.steps],
    [state.view(1), (view) => new Bot().choose(view)],
    [new Bot(), (bot) => bot.choose(state.view(1))],
    [new Solver({ bytes: 4096 }), (solver) => solver.nodes],
  ];
  for (const [object, use] of uses) {
    object[Symbol.dispose]();
    object.free();
    assert.throws(() => use(object), { name: 'TypeError', message: /freed/ });
  }
});

test('rules, states and views outlive one another', () => {
  const rules = new Rules('goita', { target: 200 });
  const state = new State(rules);
  const [view, borrowed] = [state.view(1), state.rules];
  rules.free();
  state.free();
  assert.equal(view.rules.options.target, '200');
  view.update(State.read(DEAL, { target: 30 }));
  assert.equal(borrowed.options.target, '200');
});

test('an argument that frees the object while it is being read is caught', () => {
  const state = new State(new Rules('yose'));
  function* cards() {
    state.free();
    yield* [1, 2, 3];
  }
  assert.throws(() => yose.draw(state, cards()), /freed/);
});

test('numbers never wrap, and strings are never cut short', () => {
  const state = State.read(DEAL);
  for (const seat of [2 ** 32 + 1, 1.5, NaN]) assert.throws(() => state.apply(seat, 0), RangeError);
  for (const seed of [-1, 2n ** 64n, 2 ** 53]) assert.throws(() => new Rng(seed), RangeError);
  assert.throws(() => new Solver({ bytes: -1 }), RangeError);

  assert.throws(() => state.setHeader('player.1', 'a\0b'), RangeError);
  assert.throws(() => new Rules('goita', { target: '200\nstart = 10 0' }), RangeError);
  assert.throws(() => goita.handPoints(state.rules, [1, 1, 1]), RangeError);
});

test('wrong arguments to any call give an ordinary error, never a trap', () => {
  const rng = new Rng(1);
  const makers = [
    () => State.read(DEAL),
    () => State.read(DEAL).view(1),
    () => new State(new Rules('yose')),
    () => new Rules('yose'),
    () => new Rules('goita'),
    () => new Bot('quick', 1),
    () => new Solver({ bytes: 4096, nodeLimit: 100 }),
    () => new Rng(1),
    ...[undefined, null, -1, 0, 1, 3, 0.5, 1n, '', 'goita', [], [1], {}, new Uint8Array(3)].map(
      (x) => () => x,
    ),
  ];
  const any = () => makers[rng.below(makers.length)]();
  const calls = [Rules, State, View, Bot, Solver, Rng, goraku.Layout].map(
    (Class) =>
      (...args) =>
        new Class(...args),
  );
  for (const owner of [goraku, goita, yose]) {
    calls.push(...Object.values(owner).filter((value) => /^function/.test(value.name && value)));
  }
  calls.push(Rules.fromDeck, State.read, View.read);
  for (const make of makers.slice(0, 8)) {
    for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(make()))) {
      if (!['constructor', 'chooseAsync'].includes(name))
        calls.push((...args) => make()[name](...args));
    }
  }
  assert.ok(calls.length > 80);
  for (const call of calls.filter((call) => call !== goraku.init)) {
    for (let round = 0; round < 30; round++) {
      try {
        call(any(), any(), any(), any())?.free?.();
      } catch (error) {
        assert.ok([GorakuError, TypeError, RangeError].includes(error.constructor), error.stack);
      }
    }
  }
});
