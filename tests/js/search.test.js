import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allocate, call } from '../../bindings/js/src/wasm.js';
import {
  Bot,
  GoitaBelief,
  Rng,
  Rules,
  Solver,
  State,
  goita,
  init,
} from '../../bindings/js/src/index.js';
import { DEAL, cases, wasm } from './support.js';

await init(wasm);

for (const game of ['goita', 'yose']) {
  test(`${game}: the solver gives each move its known value, and a line that can be played`, () => {
    const solver = new Solver({ bytes: 1 << 20 });
    for (const { name, input, values } of cases(`${game}-endings`).slice(0, 2)) {
      const state = State.read(input);
      for (const move in values) assert.equal(solver.value(state, move), values[move], name);
      assert.equal(solver.value(state), Math.max(...Object.values(values)), name);
      for (const move of solver.line(state)) state.apply(state.toMove, move);
      assert.notEqual(state.status, 'playing', name);
    }
  });

  test(`${game}: each bot makes the same move whole and in slices`, async () => {
    const state = new State(new Rules(game));
    state.roll(new Rng(1));
    const view = state.view(state.toMove);
    for (const name of ['quick', 'strong']) {
      const [whole, sliced] = [new Bot(name, 9), new Bot(name, 9)];
      const move = whole.choose(view, 200);
      assert.ok(view.legalMoves.includes(move));
      assert.equal(await sliced.chooseAsync(view, { iterations: 200 }), move);
      assert.equal(sliced.value(move), whole.value(move));
    }
  });

  test(`${game}: a view gives odds, and samples that differ and fit it`, () => {
    const state = new State(new Rules(game));
    const rng = new Rng(1);
    state.roll(rng);
    const view = state.view(1);
    assert.equal(view.winChance(1, 20) + view.winChance(2, 20), 10000);
    const samples = [view.sample(rng), view.sample(rng)];
    assert.notEqual(samples[0].write(), samples[1].write());
    for (const sample of samples) assert.equal(sample.view(1).write(), view.write());
  });
}

test("a move's sure points reach its hint and its verdict, on turn or off", () => {
  const view = State.read('11122228,13345679,11113345,11445567,s1').view(1);
  assert.deepEqual(
    ['112', '111', '121'].map((move) => goita.surePoints(view, move)),
    [50, 40, 20],
  );
  assert.equal(goita.surePoints(view), 50);
  assert.match(view.hintText('112'), /sure of 50/);
  assert.match(view.hintText('112', 'ja'), /50点/);
  const verdict = new Bot('strong', 1).review(view, '121', 20);
  assert.deepEqual([verdict.surePoints, verdict.mostSurePoints], [20, 50]);
  assert.match(view.verdictText(verdict), /sure of 20/);
  view.apply(1, '111');
  assert.equal(goita.surePoints(view), 40);
});

test('a puzzle repeats with its seed, under the rules that it is given', () => {
  const rules = new Rules('goita', { 'last-king': 'forbidden' });
  const puzzle = goita.puzzle(2, 7, rules);
  assert.equal(puzzle.write(), goita.puzzle(2, 7n, rules).write());
  assert.deepEqual(
    [puzzle.rules.options, goita.table(puzzle).seats[0].hand.length],
    [rules.options, 6],
  );
  assert.ok(goita.surePoints(goita.puzzle(1)) > 0);
  assert.throws(() => goita.puzzle(4, 1), { code: 'argument' });
});

test('a solver stops at its limits', () => {
  const state = State.read(cases('goita-openings')[0].input);
  const limited = new Solver({ bytes: 4096, nodeLimit: 100 });
  assert.throws(() => limited.line(state), { code: 'node-limit' });
  assert.ok(limited.nodes >= 100 && limited.nodes < 10_000);
  assert.throws(() => new Solver({ bytes: 4096, timeLimit: 0 }).line(state), {
    code: 'cancelled',
  });
});

test('a bot cannot be given a state, or the view of a seat that is not to move', () => {
  const state = State.read(DEAL);
  assert.throws(() => new Bot().choose(state), { code: 'open-view' });
  assert.throws(() => new Bot().choose(state.view(2)), {
    code: 'not-your-turn',
  });
});

test('a long search lets timers run, and ends when aborted, started again or freed', async () => {
  const view = State.read(DEAL).view(1);
  const interruptions = [
    [(_, controller) => controller.abort(), { name: 'AbortError' }],
    [(bot) => bot.start(view), /started on another view/],
    [(bot) => bot.free(), /freed/],
  ];
  for (const [interrupt, error] of interruptions) {
    const [bot, controller] = [new Bot('strong', 1), new AbortController()];
    setTimeout(() => interrupt(bot, controller));
    const search = bot.chooseAsync(view, {
      iterations: 1e6,
      signal: controller.signal,
    });
    await assert.rejects(search, error);
  }
});

test('a bot goes on from move to move as one of the same seed does in C', () => {
  const view = State.read('12345678,12345679,11112345,11112345,s1').view(1);
  const [bot, raw] = [new Bot('random', 7), allocate('bot', 'bot_new', 'random', 7)];
  const moves = (choose) => Array.from({ length: 20 }, choose);
  assert.deepEqual(
    moves(() => bot.choose(view)),
    moves(() => call('bot_choose', raw, view, 0)),
  );
});

test('a belief places every hidden piece somewhere, and outlives its view', () => {
  const view = State.read(`${DEAL},113`).view(2);
  const [belief, record] = [new GoitaBelief(view), view.write()];
  const places = () => [
    belief.played(1, 0, goita.ROOK),
    ...[1, 3, 4].map((seat) => belief.holds(seat, goita.ROOK)),
  ];
  const before = places();
  assert.ok(Math.abs(before.reduce((sum, chance) => sum + chance) - 10000) < 10);
  assert.deepEqual([belief.holds(2, goita.ROOK), belief.holds(2, goita.ROOK, 2)], [10000, 0]);

  view.apply(2, 'p');

  view.free();
  assert.deepEqual(places(), before);
  assert.equal(belief.sample(new Rng(1)).view(2).write(), record);
});

test('a belief refuses an open view and the other game', () => {
  assert.throws(() => new GoitaBelief(State.read(DEAL)), { code: 'open-view' });
  const yose = new State(new Rules('yose')).view(1);
  assert.throws(() => new GoitaBelief(yose), { code: 'wrong-game' });
});
