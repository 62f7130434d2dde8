// Playing on the page.
import assert from 'node:assert/strict';
import { State, goita, yose } from '../../bindings/js/src/index.js';
import { FIVE_PAWNS, SIX_PAWNS, deckOf, reach } from './page-games.js';
import { DESKTOP, PHONE, SIDEWAYS, pageTest } from './page.js';
import { DEAL } from './support.js';

const hands = (state, step) => goita.dealt(state, step).hands;
const lastDeal = (state) =>
  hands(state, state.events().findLast(({ type }) => type === 'dealt').step);

for (const game of ['goita', 'yose']) {
  const name = `a newcomer plays a whole game of ${game} in Japanese on a phone, and sees no English`;
  await pageTest(name, { locale: 'ja', game }, async (tab) => {
    await tab.page.$$eval('#help-dialog details', (all) => all.forEach((it) => (it.open = true)));
    await tab.assertNoEnglish();
    await tab.click('#help-dialog .primary');
    assert.equal(await tab.page.inputValue('#bot'), 'easy');
    await tab.playUntil(['over'], () => tab.assertNoEnglish());

    const { result, rules, scores, steps } = await tab.state(game);
    if (game === 'yose') assert.equal(rules.options.deck, 'edo-2');
    const outcome = ['引き分け', 'あなたの勝ち', 'あなたの負け'][result.winner];
    assert.equal(await tab.text('#prompt'), `${scores.join('対')}で、${outcome}です。`);
    const totals = await tab.page.locator('#sheet tbody tr:last-child b').allInnerTexts();
    assert.deepEqual(totals.map(Number), scores);
    await tab.assertFitsWidth();

    await tab.click('#choices .primary');
    await tab.click('#last');
    await tab.assertNoEnglish();
    await tab.click('#leave');
    await tab.click('#again');
    assert.ok((await tab.state(game)).steps < steps);
  });
}

await pageTest('the keyboard alone plays, and only legal pieces', { goita: DEAL }, async (tab) => {
  const { page } = tab;
  assert.equal(await tab.count('.held .piece[data-piece="0"]'), 24);
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  assert.equal(await page.getAttribute('.hand [aria-pressed]', 'aria-label'), 'lance');
  assert.ok(await page.isDisabled('.hand [aria-label=king]'));
  assert.match(await tab.text('#advice'), /king/);
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  assert.match(await tab.stored('goita'), /,s1,124/);

  await tab.myTurn();
  const before = [await tab.stored('goita'), await page.innerHTML('#table')];
  await tab.open();
  assert.deepEqual([await tab.stored('goita'), await page.innerHTML('#table')], before);
  await page.keyboard.press('u');
  assert.equal((await tab.state('goita')).steps, 1);
  assert.ok(await page.isDisabled('#undo'));
});

for (const viewport of [PHONE, DESKTOP]) {
  const options = { viewport, goita: `${DEAL.replace('s1', 's4')},413` };
  await pageTest(
    `Hint keeps still for a second click, ${viewport.width} wide`,
    options,
    async (tab) => {
      const place = await tab.centre('#hint');
      await tab.page.mouse.click(...place);
      await tab.until('[data-hinted]');
      assert.deepEqual(await tab.centre('#hint'), place);
      await tab.page.mouse.click(...place);
      assert.equal((await tab.state('goita')).steps, 2);
      await tab.assertInSight('[data-hinted]');
      assert.match(await tab.text('#advice'), /^Hint: /);
    },
  );
}

await pageTest('a double click is one action', { goita: FIVE_PAWNS, pace: '1600' }, async (tab) => {
  await tab.doubleClick('#choices button:last-child');
  assert.match(await tab.stored('goita'), /,1r\n$/);
  await tab.doubleClick('#choices button');
  assert.equal((await tab.state('goita')).steps, 3);

  const doneEndsIt = (state) => {
    if (state.toMove !== 1 || !state.legalMoves.includes(yose.DONE)) return false;
    const after = state.copy();
    after.apply(1, yose.DONE);
    return after.status === 'over';
  };
  await tab.load(reach('yose', {}, doneEndsIt));
  await tab.doubleClick('#choices button');
  assert.equal((await tab.state('yose')).status, 'over');
  assert.ok(await tab.page.isVisible('#again'));
});

const BETWEEN_DEALS = () =>
  reach('goita', {}, (state) => state.status === 'chance' && state.steps > 9);

await pageTest(
  'undo past Next deal brings the same pieces again',
  { goita: BETWEEN_DEALS() },
  async (tab) => {
    const { steps } = await tab.state('goita');
    await tab.click('#choices button');
    const first = lastDeal(await tab.state('goita'));
    await tab.click('#undo');
    await tab.open();
    assert.ok((await tab.state('goita')).steps < steps);
    await tab.playUntil(['chance']);
    await tab.click('#choices button');
    assert.deepEqual(lastDeal(await tab.state('goita')), first);
  },
);

const BEFORE_REFILL = 'goraku 1 yose\ndraw zenza tezuma koudan\nraise raise';

await pageTest(
  'undo past a Refill brings the same cards again',
  { yose: BEFORE_REFILL },
  async (tab) => {
    const order = async () => (await tab.stored('yose')).match(/^order .*/m)[0];
    await tab.click('#choices button:last-child');
    const first = await order();
    await tab.click('#undo');
    assert.doesNotMatch(await tab.stored('yose'), /^order /m);
    await tab.click('#choices button:last-child');
    assert.equal(await order(), first);
  },
);

await pageTest(
  'a deal won on pawns shows the hand, the rule and the sum',
  { goita: SIX_PAWNS },
  async (tab) => {
    const { rule, sum } = JSON.parse(State.read(SIX_PAWNS).json('en')).result;
    const shown = await tab.page.$$eval('#pawns .piece', (all) =>
      all.map((it) => it.dataset.piece),
    );
    assert.equal(shown.join(''), '11111137');
    assert.deepEqual([await tab.text('#pawns .rule'), await tab.text('#pawns .sum')], [rule, sum]);
    assert.match(sum, /40/);
    await tab.assertInSight('#pawns');
    await tab.page.setViewportSize(SIDEWAYS);
    await tab.assertInSight('#pawns');
  },
);

const SEVERAL_DEALS = reach(
  'goita',
  {},
  (state) => state.status === 'chance' && goita.scoreSheet(state).length === 4,
);

await pageTest(
  'the log and the score sheet keep every deal',
  { goita: SEVERAL_DEALS },
  async (tab) => {
    const state = await tab.state('goita');
    const titles = await tab.page.locator('#log h3').allInnerTexts();
    assert.deepEqual(titles, ['Deal 4', 'Deal 3', 'Deal 2', 'Deal 1']);
    assert.equal(await tab.count('#log li'), state.steps);
    const totals = await tab.page.locator('#sheet b').allInnerTexts();
    assert.deepEqual(
      totals.map(Number),
      goita.scoreSheet(state).flatMap(({ scores }) => scores),
    );
  },
);

await pageTest(
  'Yose says what a raise brings, what a hire cost, and what is due',
  { goita: DEAL },
  async (tab) => {
    await tab.load(deckOf('cost = 2'));
    assert.deepEqual(await tab.page.locator('#choices button').allInnerTexts(), [
      'Hire for 2',
      'Raise 1',
    ]);
    await tab.click('#choices button');
    assert.equal((await tab.text('#log li:nth-last-child(3)')).match(/\b2\b/g).length, 1);

    const bonus = deckOf('cost = 0\npassive = raise 2');
    await tab.load(`goraku 1 yose\norder ${'a '.repeat(12)}\nhire hire\n${bonus}`);
    assert.equal(
      await tab.text('#choices button:last-child'),
      'Raise 7',
      '6 + 2, to a limit of 10',
    );
    await tab.click('#choices button:last-child');
    assert.match(await tab.text('#log'), /Player raises 7 coins/);

    const mustShow = (state) =>
      state.toMove === 1 &&
      yose.table(state).phase === 'main-show' &&
      !state.legalMoves.includes(yose.DONE);
    await tab.load(reach('yose', { 'main-shows': 'compulsory' }, mustShow));
    assert.match(await tab.text('#prompt'), /every show that you can/);
    assert.doesNotMatch(await tab.text('#prompt'), /Done|end/);
    assert.ok(await tab.page.isDisabled('#choices button'));
  },
);

await pageTest('a game that goes on in another tab says so here', { goita: DEAL }, async (tab) => {
  const other = await tab.another();
  assert.equal(await tab.count('dialog[open]'), 0);
  for (let half = 0; half < 2; half++)
    await other.click('.hand button:enabled:not([aria-pressed])');
  await other.myTurn();
  await tab.until('#elsewhere-dialog[open]');
  const newer = await other.text('#log');
  await other.page.close();
  await tab.click('#elsewhere-dialog button');
  await tab.until('#log li + li');
  assert.equal(await tab.text('#log'), newer);
});

await pageTest(
  'if the library cannot be loaded, the page says what to do',
  { goita: DEAL },
  async (tab) => {
    await tab.page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }), { times: 1 });
    await tab.page.reload();
    await tab.until('#notice p');
    assert.match(await tab.text('#notice p'), /could not be loaded.*reload/);
    await tab.click('#notice .primary');
    await tab.myTurn();
    tab.faults.length = 0;
  },
);
