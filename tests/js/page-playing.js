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
  await pageTest(name, { locale: 'ja', path: '', game }, async (tab) => {
    await tab.page.$$eval('#help-dialog details', (all) => all.forEach((it) => (it.open = true)));
    await tab.assertNoEnglish();
    await tab.click('#help-dialog .primary');
    assert.equal(await tab.get('#bot', 'value'), 'easy');
    if (game === 'goita') {
      await tab.menu('#new');
      await tab.click('#new-dialog summary');
      await tab.page.fill('[name=target]', '５０');
      await tab.page.keyboard.press('Enter');
    }
    await tab.playUntil(['over'], () => tab.assertNoEnglish());

    const { result, rules, scores, steps } = await tab.state(game);
    if (game === 'yose') assert.equal(rules.options.deck, 'edo-2');
    const outcome = ['引き分け', 'あなたの勝ち', 'あなたの負け'][result.winner];
    assert.equal(await tab.text('#prompt'), `${scores.join('対')}で、${outcome}です。`);
    const totals = await tab.all('#sheet tbody tr:last-child b');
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
  assert.ok(await tab.get('.hand [aria-label=king]', 'disabled'));
  assert.match(await tab.text('#advice'), /king/);
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  assert.match(await tab.stored('goita'), /,s1,124/);

  await tab.myTurn();
  const before = [await tab.stored('goita'), await page.innerHTML('#table')];
  await tab.open();
  assert.deepEqual([await tab.stored('goita'), await page.innerHTML('#table')], before);
  await page.keyboard.press('u');
  assert.equal((await tab.state('goita')).steps, 1);
  assert.ok(await tab.get('#undo', 'disabled'));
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
  await tab.clickQuickly('#choices button:last-child', 2);
  assert.match(await tab.stored('goita'), /,1r\n$/);
  await tab.clickQuickly('#choices button', 2);
  assert.equal((await tab.state('goita')).steps, 3);

  const doneEndsIt = (state) => {
    if (state.toMove !== 1 || !state.legalMoves.includes(yose.DONE)) return false;
    const after = state.copy();
    after.apply(1, yose.DONE);
    return after.status === 'over';
  };
  await tab.load(reach('yose', {}, doneEndsIt));
  await tab.clickQuickly('#choices button', 2);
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

/** The player has chosen three times, with forced passes between, and is to lead. */
const THREE_CHOICES = `${DEAL},112,2p,3p,4p,134,242,3p,4p,1p,271,3p,4p,1p,235,3p,4p,156,2p,3p,4p`;

await pageTest(
  'Undo puts a picked piece back, and nothing else',
  { goita: `${DEAL},112,2p,3p,4p` },
  async (tab) => {
    await tab.click('.hand button');
    await tab.click('#undo');
    assert.equal(await tab.count('.hand [aria-pressed]'), 0);
    assert.equal((await tab.state('goita')).steps, 5);
  },
);

await pageTest(
  'three quick presses undo three choices, past forced passes, and Redo makes them again',
  { goita: THREE_CHOICES },
  async (tab) => {
    const steps = async () => (await tab.state('goita')).steps;
    const before = await tab.stored('goita');
    assert.ok(await tab.get('#redo', 'disabled'));
    await tab.clickQuickly('#undo', 3);
    assert.equal(await steps(), 1);
    await tab.click('#redo');
    assert.equal(await steps(), 5);
    await tab.clickQuickly('#redo', 2);
    assert.equal(await steps(), State.read(before).steps);
    assert.ok(await tab.get('#redo', 'disabled'));
  },
);

await pageTest(
  'picking up a piece moves no other',
  { goita: `${DEAL.replace('s1', 's4')},413` },
  async (tab) => {
    const landing = () =>
      tab.page.$$eval(
        '.board .piece',
        (all) => all.filter((it) => getComputedStyle(it).animationName !== 'none').length,
      );
    await tab.page.emulateMedia({ reducedMotion: 'no-preference' });
    const atFirst = await landing();
    await tab.click('.hand button:enabled');
    const afterwards = await landing();
    await tab.page.emulateMedia({ reducedMotion: 'reduce' });
    assert.deepEqual([atFirst, afterwards], [2, 0]);
  },
);

await pageTest(
  'a notice says when storing begins to fail, until it works again',
  { goita: DEAL },
  async (tab) => {
    await tab.page.evaluate(() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await tab.playPieces(1, 2);
    assert.match(await tab.text('#notice'), /not storing the game. Use Save/);
    await tab.myTurn();
    await tab.page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
    await tab.page.selectOption('#bot', 'quick');
    assert.equal(await tab.text('#notice'), '');
    assert.match(await tab.stored('goita'), /,s1,112/);
  },
);

const BEFORE_REFILL = 'goraku 1 yose\ndraw tezuma koudan zenza\nraise raise';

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
    assert.match(await tab.text('#sheet tbody'), /Kuma six pawns and a rook\s+0\s+\+40/);
    assert.match(await tab.text('#pawns .shown'), /pawn.*knight.*rook/s);
    await tab.assertInSight('#pawns');
    await tab.page.setViewportSize(SIDEWAYS);
    await tab.assertInSight('#pawns');
  },
);

const NINE_DEALS = reach(
  'goita',
  { target: 500 },
  (state) => state.status === 'chance' && goita.scoreSheet(state).length === 9,
);

await pageTest(
  'the log and the score sheet keep every deal, and both can be read',
  { viewport: DESKTOP, goita: NINE_DEALS },
  async (tab) => {
    const state = await tab.state('goita');
    const titles = await tab.all('#log h3');
    assert.deepEqual(
      titles,
      [...'987654321'].map((deal) => `Deal ${deal}`),
    );
    await tab.assertInSight(
      '#sheet tbody tr:last-child, #log section:first-child li:nth-child(-n+3), .settings',
    );
    assert.equal(await tab.count('#log li'), state.steps);
    const totals = await tab.all('#sheet b');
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
    assert.deepEqual(await tab.all('#choices button'), ['Hire for 2', 'Raise 1']);
    await tab.click('#choices button');
    const hire = (await tab.all('#log li')).find((line) => line.startsWith('Player hires'));
    assert.equal(hire.match(/\b2\b/g).length, 1);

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
    assert.ok(await tab.get('#choices button', 'disabled'));
  },
);

await pageTest(
  'another tab is mentioned when the game goes on there, and not when the language changes',
  { goita: DEAL },
  async (tab) => {
    const other = await tab.another();
    assert.equal(await tab.count('dialog[open]'), 0);
    await tab.page.evaluate(() => addEventListener('storage', ({ key }) => (document.title = key)));
    await other.menu('#language');
    await other.open();
    await other.page.selectOption('#bot', 'quick');
    await tab.untilText('title', 'goraku.bot');
    assert.equal(await tab.count('dialog[open]'), 0);

    await other.menu('#language');
    await other.playPieces(1, 2);
    await other.myTurn();
    await tab.until('#elsewhere-dialog[open]');
    const newer = await other.text('#log');
    await other.page.close();
    await tab.click('#elsewhere-dialog button');
    await tab.until('#log li + li');
    assert.equal(await tab.text('#log'), newer);
  },
);

await pageTest(
  'if the library cannot be loaded, the page says what to do',
  { path: '', goita: DEAL },
  async (tab) => {
    await tab.page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }), { times: 1 });
    await tab.page.reload();
    await tab.until('#notice p');
    assert.match(await tab.text('#notice p'), /could not be loaded.*reload/);
    await Promise.all([tab.page.waitForEvent('load'), tab.click('#notice .primary')]);
    await tab.myTurn();
    tab.faults.length = 0;
  },
);
