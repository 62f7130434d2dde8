// The replay and the hint: the library's analysis on the page.
import assert from 'node:assert/strict';
import { Bot, GoitaBelief, State, goita } from '../../bindings/js/src/index.js';
import { played, reach } from './page-games.js';
import { DESKTOP, PHONE, SHORT_PHONE, SIDEWAYS, pageTest } from './page.js';
import { DEAL } from './support.js';

const ANALYSED = '#graph[data-analysed=true]';

/** With a king to go out on for the match, the player passes, and seat 2 goes out instead. */
const BLUNDER = `goraku 1 goita
start = 140,140
12345678,12345679,11112345,11112345,s1,112,2p,3p,4p,134,2p,3p,4p,156,267,3p,4p,1p,212,3p,4p,1p,234,3p,4p,1p,258`;

await pageTest(
  'a replay has open hands, the odds, and a verdict on each move',
  { viewport: DESKTOP, goita: DEAL },
  async (tab) => {
    const { steps } = State.read(BLUNDER);
    const before = await tab.stored('goita');
    await tab.load(BLUNDER, 'watch');
    assert.equal(await tab.count('#table .piece:not([data-piece="0"])'), 32);
    await tab.until(ANALYSED);
    const points = (await tab.page.getAttribute('#odds', 'points')).split(' ');
    assert.equal(points.length, steps + 2);
    assert.equal(points.at(-2), '100,100');

    await tab.page.locator('#step').fill('13');
    await tab.click('#next-slip');
    assert.match(await tab.text('#progress'), /^Step 14 of /);
    assert.equal(await tab.page.getAttribute('#verdict', 'data-grade'), 'blunder');
    assert.match(await tab.text('#verdict'), /lets a sure win of the match go.*king/);
    for (const viewport of [PHONE, SHORT_PHONE, SIDEWAYS]) {
      await tab.page.setViewportSize(viewport);
      await tab.assertInSight('#happened, #verdict, #forward, .score, .seat');
    }
    await tab.page.keyboard.press('ArrowRight');
    assert.equal(await tab.text('#verdict'), '');
    await tab.page.keyboard.press('Escape');
    await tab.myTurn();
    assert.equal(await tab.stored('goita'), before);
  },
);

const IN_SECOND_DEAL = reach(
  'goita',
  {},
  (state) => state.toMove === 1 && goita.scoreSheet(state).length === 1,
);

await pageTest(
  'looking back stops short of the deal in play',
  { goita: IN_SECOND_DEAL },
  async (tab) => {
    const [{ lastStep }] = goita.scoreSheet(State.read(IN_SECOND_DEAL));
    await tab.menu('#look-back');
    for (const button of ['#last', '#forward']) await tab.click(button);
    assert.match(await tab.text('#progress'), new RegExp(`^Step ${lastStep} of ${lastStep}\\.`));
    assert.equal(await tab.count('#log h3'), 1);
  },
);

await pageTest(
  'a replay of Yose steps both ways, over each Refill',
  { yose: played('yose').write() },
  async (tab) => {
    await tab.click('#choices .primary');
    const seen = [];
    for (const key of [...Array(6).fill('ArrowRight'), ...Array(6).fill('ArrowLeft')]) {
      await tab.page.keyboard.press(key);
      seen.push(Number(await tab.get('#step', 'value')));
      assert.notEqual(await tab.text('#happened'), '');
    }
    assert.deepEqual(seen, [2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2, 1]);
    await tab.until('#odds[points*=" 100,"]');
  },
);

/** Seat 4 attacks with a rook, and the player has the other. */
const ROOK_TO_ANSWER = '12345678,11112345,11112345,12345679,s4,417';

for (const viewport of [SHORT_PHONE, SIDEWAYS]) {
  const name = `a hint shows what the others probably hold, ${viewport.width} wide`;
  await pageTest(name, { viewport, locale: 'ja', goita: ROOK_TO_ANSWER }, async (tab) => {
    assert.equal(await tab.count('#belief'), 0);
    await tab.click('#hint');
    await tab.until('#belief');
    const shown = await tab.all('#belief tbody td');
    const belief = new GoitaBelief(State.read(ROOK_TO_ANSWER).view(1));
    assert.equal(shown.length, 24);
    shown.forEach((text, at) => {
      const [seat, piece] = [2 + Math.floor(at / 8), 1 + (at % 8)];
      if (piece === goita.ROOK) assert.equal(text, '–');
      else assert.ok(Math.abs(text - belief.holds(seat, piece) / 100) <= 1, `${seat} ${piece}`);
    });
    await tab.assertInSight('#advice, #belief tbody tr, [data-hinted], .score, .centre');
    await tab.assertNoEnglish();
  });
}

await pageTest('Hint puts back a piece that it did not advise', { goita: DEAL }, async (tab) => {
  await tab.click('#hint');
  await tab.until('[data-hinted]');
  await tab.click('.hand button:not([data-hinted])');
  await tab.click('#hint');
  await tab.until('.hand:not(:has([aria-pressed])) [data-hinted]');
});

await pageTest('one position always gets the same hint', { goita: DEAL }, async (tab) => {
  const view = State.read(DEAL).view(1);
  const hinted = view.moveText(new Bot('strong', 1).choose(view));
  for (let time = 0; time < 2; time++) {
    await tab.click('#hint');
    await tab.untilText('#advice', `Hint: ${hinted}`);
    assert.match(await tab.text('#belief thead'), /pawn.*lance.*king/s);
    await tab.menu('#help');
    await tab.page.keyboard.press('Escape');
    await tab.until('#advice:empty');
  }
});

await pageTest(
  'a hint and a verdict give their reasons, and say when a win is sure',
  { viewport: SHORT_PHONE, goita: '11122228,11134567,11334455,11345678,s1' },
  async (tab) => {
    await tab.click('#hint');
    await tab.until('[data-hinted]');
    assert.match(await tab.text('#advice'), /^Hint: .*\. It is sure of 50 points\. \w/);
    await tab.assertInSight('#advice, .score, [data-hinted]');

    const record = '12344567,11123458,11123568,11123457,s1,114';
    const view = State.read(record).view(1);
    view.seek(1);
    await tab.load(record, 'watch');
    await tab.click('#last');
    await tab.until(ANALYSED);
    const { grade, move, bestMove } = new Bot('strong', 1).review(view, '114');
    const reasons = view.hintText(grade === 'good' ? move : bestMove);
    assert.ok(reasons && (await tab.text('#verdict')).endsWith(reasons), reasons);
  },
);

await pageTest(
  'no chance is shown as 100% or 0% unless it is proved',
  { goita: DEAL },
  async (tab) => {
    for (const [start, shown] of [
      ['990,0', 99],
      ['0,990', 1],
    ]) {
      await tab.load(`goraku 1 goita\ntarget = 1000\nstart = ${start}\n${DEAL}`, 'watch');
      await tab.until(ANALYSED);
      assert.match(await tab.text('#progress'), new RegExp(`Your odds: ${shown}%$`));
    }
  },
);

await pageTest(
  'a hint says when it lets a sure win go',
  {
    goita: reach('goita', {}, (state) => {
      if (state.toMove !== 1) return false;
      const view = state.view(1);
      const isUnsure = (name) => goita.surePoints(view, new Bot(name, 1).choose(view)) === 0;
      return goita.surePoints(view) > 0 && isUnsure('quick') && isUnsure('strong');
    }),
  },
  async (tab) => {
    const sure = goita.surePoints((await tab.state('goita')).view(1));
    await tab.click('#hint');
    await tab.untilText('#advice', `It lets a sure ${sure} points go`);
  },
);
