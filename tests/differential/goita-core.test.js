// libgoraku against goita-core, both ways. REFEREE is the path of referee.c's program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import process from 'node:process';
import test from 'node:test';

import goita from 'goita-core';
import Random from 'random-js';

import * as faults from './faults.js';

const { Board, Define, Game, Koma, Yaku } = goita;

const DEALS = 2000;
const MATCHES = 200;

function ask(lines) {
  const input = lines.join('\n') + '\n';
  const output = execFileSync(process.env.REFEREE, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
  const answers = output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.equal(answers.length, lines.length);
  return answers;
}

const oneKindOfKing = (text) => text.replaceAll('9', '8');
const sortedHands = (history) =>
  history
    .split(',')
    .map((word, i) => (i < 4 ? [...word].sort().join('') : word))
    .join(',');
const canonical = (history) => sortedHands(oneKindOfKing(history));
const withoutAnswers = (history) => history.replaceAll(/,[1-4]c/g, '');

function listedMoves(board) {
  const moves = board.toThinkingInfo().getPossibleMoves();
  const texts = moves.map((move) => oneKindOfKing(move.toOpenString()));
  return faults.withoutTwoKingTwins(texts).sort().join(' ');
}

const KINDS = [...'12345678'].map((digit) => Koma.fromStr(digit));

function acceptedMoves(board) {
  const seat = board.turnPlayer.no + 1;
  const accepts = (first, attack) =>
    board.canPlay(first, attack) || faults.refusesLoneLastKing(board, first, attack);
  const plays = KINDS.flatMap((first) =>
    KINDS.filter((attack) => accepts(first, attack)).map((attack) => `${seat}${first}${attack}`),
  );
  return [...plays, ...(board.canPass() ? [`${seat}p`] : [])].join(' ');
}

// One deal in five is stacked with pawns, so that every pawn hand comes up.
function dealHands(random, number) {
  const pieces = [...Define.komaCircle];
  const stacked =
    number % 5 === 0
      ? random.pick([
          [5, 0],
          [4, 0],
          [5, 4],
          [6, 0],
          [7, 0],
        ])
      : [0, 0];
  const hands = [[], [], [], []];
  random.sample(hands, 2).forEach((hand, i) => hand.push(...pieces.splice(0, stacked[i])));
  random.shuffle(pieces);
  return hands.map((hand) => [...hand, ...pieces.splice(0, 8 - hand.length)].join(''));
}

// goita-core plays a deal at random. One position on the way is kept for a closer look.
function playTheirDeal(random, number) {
  const start = `${dealHands(random, number).join(',')},s${random.integer(1, 4)}`;
  const board = Board.createFromString(start);
  const asks = board.isGoshiSuspended;
  const turns = [];
  while (!board.isEndOfDeal) {
    turns.push(listedMoves(board));
    faults.play(board, random.pick(board.toThinkingInfo().getPossibleMoves()));
  }
  const history = board.toHistoryString();
  const moves = random.integer(0, Math.max(turns.length - 1, 0));
  const midway = Board.createFromString(history.split(',', 5 + moves).join(','));
  return { start, asks, board, history, turns, midway };
}

const random = new Random(Random.engines.mt19937().seed(1));
const theirDeals = Array.from({ length: DEALS }, (_, number) => playTheirDeal(random, number));
const ourReadings = ask(theirDeals.map(({ history }) => history));
const inPlay = theirDeals.filter(({ turns }) => turns.length > 0);

function forEachReading(check) {
  theirDeals.forEach((theirs, i) => check(theirs, ourReadings[i]));
}

test('its deals include every pawn hand', () => {
  const met = new Set(theirDeals.flatMap(({ board }) => board.yakuInfo.map(({ yaku }) => yaku)));
  const names = [
    'goshi',
    'rokushi',
    'nanashi',
    'hachishi',
    'goshigoshi_win',
    'goshigoshi_opposite',
  ];
  assert.deepEqual(
    names.filter((name) => !met.has(Yaku[name])),
    [],
  );
});

test('we read its history strings, and write them back the same', () => {
  forEachReading(({ history }, ours) => {
    assert.deepEqual(ours.deals?.map(canonical), [canonical(history)], history);
  });
});

test('at every turn of its deals we list the moves that it lists', () => {
  forEachReading(({ history, turns }, ours) => assert.deepEqual(ours.turns, turns, history));
});

test('we list the moves that its canPlay accepts', () => {
  const ours = ask(inPlay.map(({ midway }) => midway.toHistoryString()));
  inPlay.forEach(({ midway }, i) => {
    if (!ours[i].asks) {
      assert.equal(ours[i].turns.at(-1), acceptedMoves(midway), midway.toHistoryString());
    }
  });
});

test('we score its deals alike, and name the same next dealer', () => {
  forEachReading(({ board, history }, ours) => {
    const finisher = board.getFinishState().nextDealerNo;
    const scores = [0, 0];
    scores[finisher % 2] = faults.pointsOf(board);
    assert.deepEqual(ours.scores, scores, history);
    const expected = faults.isTenPawns(board) ? [(finisher % 2) + 1, 0] : [0, finisher + 1];
    assert.deepEqual([ours.winner, ours.dealer], expected, history);
  });
});

test('we ask about five pawns when it does', () => {
  const ours = ask(theirDeals.map(({ start }) => start));
  theirDeals.forEach(({ start, asks }, i) => assert.equal(Boolean(ours[i].asks), asks, start));
});

test("we read its hidden strings as views, with the mover's moves", () => {
  const views = inPlay.flatMap(({ midway }) =>
    [0, 1, 2, 3, 4].map((viewer) => ({
      history: midway.history,
      text: midway.history.toHiddenString(viewer - 1),
      legal: viewer === midway.turnPlayer.no + 1 ? listedMoves(midway) : '',
      asks: midway.isGoshiSuspended,
    })),
  );
  const ours = ask(views.map(({ text }) => text));
  views.forEach(({ history, text, legal, asks }, i) => {
    // Declared pawns and play can show a whole hand. Then a spectator's string is that seat's too.
    assert.equal(history.toHiddenString(ours[i].viewer - 1), text);
    assert.equal(withoutAnswers(ours[i].view), canonical(text));
    assert.ok(asks || !legal || ours[i].legal === legal, text);
  });
});

test('we read its hidden strings of finished deals', () => {
  const texts = theirDeals.map(({ board }, i) => board.history.toHiddenString((i % 5) - 1));
  ask(texts).forEach((ours, i) => {
    if (faults.hidesWinningHand(theirDeals[i].board, texts[i])) {
      assert.equal(ours.error, 'viewer-must-know', texts[i]);
    } else {
      assert.equal(withoutAnswers(ours.view ?? ours.error), canonical(texts[i]));
    }
  });
});

const ourMatches = ask(Array.from({ length: MATCHES }, (_, seed) => `seed ${seed}`));

test('it loads our history strings, and lists our moves at every turn', () => {
  for (const { deals, turns } of ourMatches) {
    const theirTurns = deals.flatMap((history) => {
      const board = Board.createFromString(history);
      assert.equal(board.toHistoryString(), history);
      assert.ok(board.isEndOfDeal, history);
      const lists = [];
      while (board.canUndo()) {
        board.undo();
        lists.unshift(listedMoves(board));
      }
      return lists;
    });
    assert.deepEqual(theirTurns, turns, deals.join('\n'));
  }
});

test('it scores our matches alike, and ends them on the same deal', () => {
  let compared = 0;
  for (const { deals, scores } of ourMatches) {
    const boards = deals.map((history) => Board.createFromString(history));
    if (!boards.some((board) => faults.isSevenPawns(board) || faults.isTenPawns(board))) {
      const game = new Game();
      for (const history of deals) {
        assert.ok(!game.isEnd, history);
        game.startNewDealWithInitialState(history);
      }
      assert.deepEqual([game.isEnd, game.scores], [true, scores], deals.join('\n'));
      compared++;
    }
  }
  assert.ok(compared > MATCHES * 0.9);
});
