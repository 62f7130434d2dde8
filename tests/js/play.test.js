import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as goraku from '../../bindings/js/src/index.js';
import { DEAL, cases, trialDeck, wasm } from './support.js';

const { Layout, Rng, Rules, State, View, goita, yose } = goraku;
await goraku.init(wasm);

const digits = (text) => [...text].map(Number);

function* randomGame(game, seed) {
  const [state, rng] = [new State(new Rules(game)), new Rng(seed)];
  while (state.status !== 'over') {
    if (state.status === 'chance') state.roll(rng);
    else state.apply(state.toMove, state.legalMoves[rng.below(state.legalMoves.length)]);
    yield state;
  }
}

for (const game of goraku.games()) {
  test(`${game}: the getters agree with the rules cases`, () => {
    const plain = cases(`${game}-rules`).filter(
      ({ args, state, via }) => state && !via && args.join(' ') === 'show --json',
    );
    assert.ok(plain.length > 100);
    // A sample is enough here, as the program's tests run them all.
    for (const { name, input, state: expected } of plain.filter((_, index) => index % 10 === 0)) {
      const state = State.read(input);
      const { rules, toMove } = state;
      const found = {
        game: state.game,
        status: state.status,
        to_move: toMove || null,
        legal: state.legalMoves.map((move) => rules.writeMove(toMove, move)).sort(),
        scores: state.scores,
        winner: state.result?.winner ?? null,
      };
      if (game === 'goita') found.dealer = goita.table(state).dealer || null;
      else {
        const { round, seats, row } = yose.table(state);
        found.round = round;
        found.coins = seats.map(({ coins }) => coins);
        found.row = row.map(({ card, coins }) => ({ card: yose.card(rules, card).id, coins }));
      }
      for (const key in expected) assert.deepEqual(found[key], expected[key], `${name}: ${key}`);
    }
  });

  test(`${game}: records, views, copies and undo round-trip through a whole game`, () => {
    let last;
    for (const state of randomGame(game, 5)) {
      const record = state.write();
      assert.equal(State.read(record).hash, state.hash);
      assert.equal(View.read(state.view(2).write()).hash, state.view(2).copy().hash);
      const copy = state.copy();
      copy.undo();
      assert.notEqual(copy.write(), record);
      copy.redo();
      assert.equal(copy.write(), record);
      last = state;
    }
    const end = last.events().at(-1);
    assert.deepEqual(
      [end.type, end.side, end.reason],
      ['game-over', ...Object.values(last.result)],
    );
    assert.equal(JSON.parse(last.json()).status, 'over');
    last.restart();
    assert.equal(last.steps, 0);
  });

  test(`${game}: the guide and options come in both languages`, () => {
    assert.notEqual(goraku.gameGuide(game, 'ja'), goraku.gameGuide(game));
    const defaults = goraku.gameOptions(game).map(({ name, choices }) => [name, choices[0]]);
    assert.deepEqual(new Rules(game).options, Object.fromEntries(defaults));
  });
}

test('a seed repeats a deal, and the default does not', () => {
  const deal = (rng) => {
    const state = new State(new Rules('goita'));
    state.roll(rng);
    return state.write();
  };
  const rng = new Rng(7);
  assert.equal(deal(rng.copy()), deal(new Rng(7n)));
  assert.notEqual(deal(rng), deal(rng));
  assert.ok(new Set([deal(), deal(), deal()]).size > 1);
});

test('a view hides the other hands and a face-down piece', () => {
  const table = goita.table(State.read(`${DEAL},123`).view(2));
  assert.deepEqual([table.phase, table.attack, table.attacker], ['answer', goita.KNIGHT, 1]);
  assert.deepEqual(table.seats[0], {
    seat: 1,
    hand: digits('000000'),
    played: [
      { piece: goita.HIDDEN, faceDown: true },
      { piece: goita.KNIGHT, faceDown: false },
    ],
    declaredPawns: false,
  });
  assert.deepEqual(table.seats[1].hand, digits('12345678'));
});

test('a client keeps its view up to date by masked moves', () => {
  const state = State.read(DEAL);
  const client = new View(state.rules, 2);
  const { dealer, hands } = goita.dealt(state.view(2), 1);
  assert.deepEqual(hands, ['00000000', '12345678', '00000000', '00000000'].map(digits));
  goita.deal(client, dealer, hands);
  client.setHeader('player.2', 'Aki');
  state.setHeader('player.2', 'Aki');
  const move = goita.move(goita.LANCE, goita.KNIGHT);
  const masked = state.maskMove(move, 2);
  assert.deepEqual(goita.moveParts(masked), { first: goita.HIDDEN, attack: goita.KNIGHT });
  assert.ok(client.possibleMoves.includes(masked) && !client.possibleMoves.includes(move));
  state.apply(1, move);
  client.apply(1, masked);
  assert.equal(client.write(), state.view(2).write());
  client.forfeit(2);
  assert.deepEqual(client.result, { winner: 1, reason: 'forfeit' });
  client.undo();
  assert.equal(client.result, null);
});

test('events carry their fields, and the names of the players', () => {
  const state = State.read(`${DEAL},123`);
  state.setHeader('player.1', 'あき');
  const [{ text, ...fields }] = state.events(1, 'ja');
  const move = goita.move(2, 3);
  const expected = { step: 2, move, seat: 1, side: 1, item: 2, otherItem: 3, amount: 0 };
  assert.deepEqual(fields, { type: 'led', reason: null, toMove: 2, ...expected });
  assert.match(text, /あき/);
  assert.match(state.text(), /あき/);
  assert.deepEqual(state.headers, { 'player.1': 'あき' });
  state.setHeader('player.1', null);
  assert.deepEqual(state.headers, {});
});

test('a refusal tells a malformed move from an illegal one, and changes nothing', () => {
  const state = State.read(DEAL);
  assert.throws(() => state.apply(1, 'nonsense'), { kind: 'text', code: 'syntax' });
  assert.throws(() => state.apply(1, 'p'), { kind: 'rule', code: 'leader-cannot-pass' });
  assert.throws(() => state.apply(1, '212'), { kind: 'rule', code: 'not-your-turn' });
  assert.throws(() => state.redo(), { kind: 'call', code: 'nothing-to-redo' });
  assert.throws(() => goraku.gameGuide('go'), { code: 'unknown-name' });
  assert.equal(state.steps, 1);
});

test('a refused file gives its line and column, or its encoding', () => {
  assert.throws(() => State.read('goraku 1 goita\ntarget = many\n'), { line: 2, column: 10 });
  assert.throws(() => State.read(Buffer.from(`\ufeff${DEAL}`, 'utf16le')), { code: 'encoding' });
  assert.throws(() => new Rules('goita', { targt: 200 }), { code: 'option', message: /target/ });
});

test('Goita is dealt from a ring, and scored without a state', () => {
  const rng = new Rng(3);
  const { seats, dealer } = goita.drawPartners(rng);
  assert.deepEqual(seats.sort(), [1, 2, 3, 4]);
  const [state, ring] = [new State(new Rules('goita')), goita.shuffleRing(rng)];
  goita.dealRing(state, dealer, ring, 0);
  const dealers = ring.filter((_, index) => index % 4 === 0);
  assert.deepEqual(goita.table(state).seats[dealer - 1].hand, dealers.sort());
  assert.equal(goita.finishPoints(goita.KING, goita.KING), 100);
  assert.equal(
    goita.handPoints(new Rules('goita', { 'six-shi-pair': 'double' }), digits('11111177')),
    80,
  );
  assert.equal(goita.piece(goita.PAWN).count, 10);
});

test('Goita is written as history strings, and without its live deal', () => {
  const state = State.read(`${DEAL},123`);
  assert.match(goita.writeHistory(state), /,s1,123\n?$/);
  assert.doesNotMatch(goita.writeFinished(state), /s1/);
});

test('history strings leave out the options, and a record keeps them', () => {
  const state = State.read('11111144,22335589,11234567,11234567,s1', { 'six-shi-pair': 'double' });
  assert.deepEqual(State.read(goita.writeHistory(state)).scores, [30, 0]);
  assert.deepEqual(State.read(state.write()).scores, [60, 0]);
});

test('a verdict that was stored without its sure points is still put into words', () => {
  const view = State.read(DEAL).view(1);
  const verdict = new goraku.Bot('strong', 1).review(view, '113', 10);
  const { surePoints, mostSurePoints, ...stored } = verdict;
  assert.deepEqual([surePoints, mostSurePoints], [0, 0]);
  assert.equal(view.verdictText(stored), view.verdictText(verdict));
});

test('whatever takes a move takes its text too', () => {
  const state = State.read(DEAL);
  const [view, bot, { rules }] = [state.view(1), new goraku.Bot('quick'), state];
  bot.choose(view);
  const answers = (move) => [
    state.maskMove(move, 2),
    view.moveText(move),
    rules.writeMove(1, move),
    goita.moveParts(move),
    bot.value(move),
  ];
  assert.deepEqual(answers('113'), answers(goita.move(goita.PAWN, goita.KNIGHT)));
  assert.equal(yose.moveChoice(new Rules('yose', { deck: 'edo-2' }), 'decline'), yose.DECLINED);
});

test('JSON.stringify gives a view or rules, and never the secrets of a state', () => {
  const state = State.read(DEAL, { target: 200 });
  const sent = JSON.parse(JSON.stringify({ view: state.view(2), rules: state.rules }));
  assert.deepEqual(sent.view, JSON.parse(state.view(2).json()));
  assert.equal(new Rules(sent.rules.game, sent.rules.options).options.target, '200');
  assert.equal(JSON.parse(JSON.stringify(Rules.fromDeck(trialDeck))).deck, trialDeck);
  assert.equal(JSON.stringify({ state }), '{"state":{}}');
});

test('a short name is the earliest layout that fits, and its fields fill the observation', () => {
  const layouts = [
    [new Rules('goita'), 'goita-seat-1', 'goita-open-1'],
    [new Rules('yose'), 'yose-seat-1', 'yose-open-1'],
    [new Rules('yose', { deck: 'edo-2' }), 'yose-seat-2', 'yose-open-2'],
  ];
  for (const [rules, seat, open] of layouts) {
    const [state, layout] = [new State(rules), new Layout(rules)];
    state.roll(new Rng(1));
    assert.deepEqual([layout.name, new Layout(rules, 'open').name], [seat, open]);
    const observation = state.view(2).observation();
    assert.deepEqual(observation, state.observation(2, seat));
    assert.equal(state.observation(2, 'open').length, new Layout(rules, open).size);
    const sizes = Object.values(layout.fields).map(({ shape }) => shape.reduce((a, b) => a * b));
    assert.equal(
      sizes.reduce((a, b) => a + b),
      observation.length,
    );
    assert.ok(
      observation.some(Boolean) && observation.every((byte, at) => byte <= layout.high[at]),
    );
    assert.throws(() => state.view(2).observation('open'), { code: 'viewer-cannot-know' });
  }
  assert.throws(() => new Layout(layouts[2][0], 'yose-seat-1'), { code: 'layout-too-old' });
});

test('perft and playouts count', () => {
  const state = State.read(DEAL);
  assert.equal(state.perft(1), BigInt(state.legalMoves.length));
  const { wins, moves, points } = state.playouts(50, { span: 'deal', rng: new Rng(1) });
  assert.equal(wins[0] + wins[1], 50);
  assert.ok(moves >= 4 * 50 && points[0] + points[1] >= 10 * 50);
});

test('a deck file gives its cards, and chance can be given or listed', () => {
  const rules = Rules.fromDeck(trialDeck, { first: 2 });
  assert.equal(yose.deck(rules).name, 'Trial');
  const zenza = yose.card(rules, 'zenza', 'ja');
  const { name, copies, cost, partingCoins, tags, passive } = zenza;
  assert.deepEqual(
    [name, copies, cost, partingCoins, tags, passive],
    ['前座', 3, 1, 1, [{ id: 'story', name: '話芸' }], null],
  );
  const geza = yose.card(rules, 'geza').number;

  const state = new State(rules);
  const draws = yose.possibleDraws(state);
  assert.equal(
    draws.reduce((sum, { ways }) => sum + ways, 0),
    draws[0].of,
  );
  const client = state.view(1);
  for (const position of [state, client]) {
    yose.draw(position, [geza, zenza.number, zenza.number]);
    position.apply(2, 'hire');
    assert.deepEqual(
      [yose.price(position, 1, zenza.number), yose.price(position, 2, zenza.number)],
      [1, 0],
    );
    assert.deepEqual(yose.table(position).seats[1], { seat: 2, coins: 1, troupe: [geza] });
  }
  assert.deepEqual(yose.moveParts(yose.move('use', geza)), { kind: 'use', card: geza });

  state.restart();
  const all = yose.table(state).deck.reverse();
  yose.order(state, all);
  assert.deepEqual(yose.table(state).deck, all.slice(3));
  assert.equal(yose.table(state.view(1)).deckOrderKnown, false);
});

test('options may be booleans or left undefined, and must be a plain object', () => {
  const rules = new Rules('yose', { reshuffle: true, first: undefined });
  assert.match(new State(rules).write(), /reshuffle = yes/);
  assert.throws(() => new Rules('goita', new Map([['target', 200]])), TypeError);
});
