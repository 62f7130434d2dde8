// The calls that an app makes around a game: refusals, seeking, labels, scores and reviews.
import assert from 'node:assert/strict';
import { webcrypto } from 'node:crypto';
import { test } from 'node:test';
import * as goraku from '../../bindings/js/src/index.js';
import { DEAL, trialDeck, wasm } from './support.js';

const { Bot, Rng, Rules, Solver, State, View, goita, yose } = goraku;
await goraku.init(wasm);

const ENDING = `${DEAL},113,231,311,414,145,256,3p,4p`;
const JAPANESE = /[\u3040-\u9fff]/;

test('a refusal is what apply would throw, in either language', () => {
  const state = State.read(DEAL);
  for (const position of [state, state.view(1)]) {
    for (let move = 0; move < 67; move++) {
      const refusal = position.refusal(1, move, 'ja');
      assert.equal(refusal === null, state.legalMoves.includes(move));
      if (!refusal) continue;
      assert.match(refusal.text, JAPANESE);
      assert.throws(() => position.apply(1, move), { code: refusal.code });
    }
  }
  assert.equal(state.refusal(1, '213').code, 'not-your-turn');
  assert.throws(() => state.refusal(1, 'what'), { kind: 'text' });
  assert.throws(() => state.refusal(9, 0), { code: 'argument' });
});

test('a state and a view seek to any step and back', () => {
  const state = State.read(ENDING);
  for (const position of [state.view(2), state]) {
    const whole = position.write();
    assert.deepEqual([position.seek(2), position.steps, position.lastStep], [2, 2, 9]);
    assert.equal(goita.table(position).attack, goita.KNIGHT);
    assert.throws(() => position.seek(10), { code: 'argument' });
    position.seek(position.lastStep);
    assert.equal(position.write(), whole);
  }
});

test('a record is read into the rules that it was played under, and no others', () => {
  const rules = Rules.fromDeck(trialDeck);
  const state = new State(rules);
  state.roll();
  assert.equal(State.read(state.write(), rules).hash, state.hash);
  assert.equal(View.read(state.view(1).write(), rules).hash, state.view(1).hash);
  assert.throws(() => State.read(state.write(), new Rules('yose')), { code: 'option' });
});

test('options, bots, seats and errors have words for people', () => {
  assert.match(goraku.optionLabel('goita', 'six-shi-pair', null, 'ja'), JAPANESE);
  assert.match(goraku.optionLabel('goita', 'six-shi-pair', 'double', 'ja'), JAPANESE);
  assert.match(goraku.botLabel('easy', 'ja'), JAPANESE);
  assert.throws(() => goraku.optionLabel('goita', 'none'), { code: 'unknown-name' });
  assert.throws(() => goraku.botLabel('none'), { code: 'unknown-name' });
  const state = State.read(DEAL);
  state.setHeader('player.1', 'A\u202eki');
  assert.deepEqual([state.seatName(1), state.seatName(2)], ['Aki', 'Seat 2']);
  assert.throws(
    () => new Rules('goita', { target: 'many' }),
    (error) =>
      error.message.endsWith(error.detail()) &&
      /many/.test(error.detail('ja')) &&
      JAPANESE.test(error.detail('ja')),
  );
});

test('a score keeper needs only who won and for how much', () => {
  const rules = new Rules('goita');
  for (const position of [new State(rules), new View(rules, 0)]) {
    goita.won(position, 3, 40);
    assert.throws(() => goita.won(position, 1, 70), { code: 'no-such-score' });
    const [{ seat, points, reason, scores }] = goita.scoreSheet(position);
    assert.deepEqual([seat, points, reason, scores], [3, 40, 'result-given', [40, 0]]);
    goita.won(position, 2, goita.TEN_PAWNS);
    assert.deepEqual(position.result, { winner: 2, reason: 'ten-pawns' });
  }
});

test('a lesson fixes some pieces and shuffles the rest, and without pawn hands its dealer leads', () => {
  const deals = Array.from({ length: 100 }, (_, seed) => {
    const state = new State(new Rules('goita', { 'pawn-hands': 'never' }));
    goita.dealRest(state, 3, [[], [], [goita.KING, goita.KING], []], new Rng(seed));
    const { phase, seats } = goita.table(state);
    assert.deepEqual(
      [phase, state.toMove, ...seats[2].hand.slice(6)],
      ['lead', 3, goita.KING, goita.KING],
    );
    return state.write();
  });
  assert.equal(new Set(deals).size, deals.length);
});

test("a solver's verdict agrees with its values, and has words", () => {
  const [state, solver] = [State.read(ENDING), new Solver({ bytes: 1 << 20 })];
  const best = solver.value(state);
  for (const move of state.legalMoves) {
    const verdict = solver.review(state, move);
    assert.deepEqual([verdict.exact, verdict.loss], [true, best - solver.value(state, move)]);
    assert.equal(verdict.grade === 'good', verdict.loss === 0);
    assert.match(state.verdictText(verdict, 'ja'), JAPANESE);
  }
});

test('a review in slices gives the same verdict, and a refused one changes nothing', async () => {
  const view = State.read(DEAL).view(1);
  const verdict = new Bot('easy', 1).review(view, '113', 60);
  const bot = new Bot('easy', 1);
  assert.throws(() => bot.review(view, '118'), { code: 'king-cannot-attack' });
  assert.deepEqual(await bot.reviewAsync(view, '113', { iterations: 60 }), verdict);
  assert.equal(verdict.loss, verdict.bestValue - verdict.value);
});

test('entropy that fails deals nothing', (t) => {
  const state = new State(new Rules('goita'));
  t.mock.method(webcrypto, 'getRandomValues', assert.fail);
  assert.throws(() => state.roll(), { code: 'random-source' });
  assert.equal(state.steps, 0);
});

test("a card's question has a prompt, a place, and a move for each answer", () => {
  const state = State.read(`goraku 1 yose
    draw a b c
    hire
    [deck]
    format = 2
    name = Asking
    [card a]
    cost = 0
    use.when = as-action
    use.gives = put 2 on this, may discard a card in row
    [card b]
    copies = 3
    cost = 0
    text = A beginner.
    [card c]
    copies = 2
    cost = 0
    show.needs = 20 cards
    show.gives = 1 point
    trigger.when = they hire
    trigger.gives = 1 coin`);
  state.apply(2, 'raise');
  state.apply(1, 'raise');
  yose.draw(state, [2, 2, 3]);
  state.apply(2, 'raise');
  const { rules } = state;
  assert.deepEqual([yose.table(state).choicePlace, yose.moveChoice(rules, yose.HIRE)], [0, 0]);

  state.apply(1, 'use:a');
  const choices = () => state.legalMoves.map((move) => yose.moveChoice(rules, move));
  assert.deepEqual(choices().sort(), [1, yose.DECLINED]);
  assert.match(yose.prompt(state, 'ja'), JAPANESE);
  assert.deepEqual(
    [1, 2].map((seat) => yose.cardCoins(state, seat, 1)),
    [2, 0],
  );
  assert.throws(() => state.apply(1, 'choose:a'), /expected a number/);
  state.apply(1, 'choose:1');
  assert.deepEqual([yose.table(state).choicePlace, choices()], [yose.PLACE_ROW, [2, 3]]);

  const [a, b, c] = yose.deck(rules).cards;
  assert.deepEqual([b.text, b.generated, a.warnings], ['A beginner.', '', []]);
  assert.equal(c.text, c.generated);
  assert.deepEqual([b.hasTrigger, c.hasTrigger], [false, true]);
  assert.match(c.warnings.join(), /never true/);
});
