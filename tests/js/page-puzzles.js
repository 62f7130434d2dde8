// Puzzles on the page.
import assert from 'node:assert/strict';
import { goita } from '../../bindings/js/src/index.js';
import { DESKTOP, SHORT_PHONE, SIDEWAYS, pageTest } from './page.js';
import { DEAL } from './support.js';

const ENDED = 'main[data-status=chance]';
const CHOICE = '.hand button:enabled';

/** Makes a move, by its number. */
async function make(tab, move) {
  const parts = goita.moveParts(move);
  await (parts ? tab.playPieces(parts.first, parts.attack) : tab.click('#choices button'));
}

/** Makes the move that Hint shows, at each choice until the deal ends. */
async function followHints(tab) {
  for (;;) {
    await tab.until(`${CHOICE}, ${ENDED}`);
    if (await tab.count(ENDED)) return;
    await tab.click('#hint');
    await tab.click('[data-hinted]');
    if (await tab.count('.hand [aria-pressed]')) await tab.click('[data-hinted]');
  }
}

const heldPieces = (tab) =>
  tab.page.$$eval('.hand .piece', (all) => all.map((it) => Number(it.dataset.piece)));
const handOf = (view) => goita.table(view).seats[0].hand;

await pageTest(
  'a puzzle is solved in Japanese on a phone, and the match is as it was left',
  { locale: 'ja', goita: `${DEAL},112,2p,3p,4p`, hash: '#puzzle-3-1' },
  async (tab) => {
    const storage = () => tab.page.evaluate(() => JSON.stringify(localStorage));
    const before = await storage();
    const view = goita.puzzle(3, 1);
    const goal = goita.surePoints(view);
    assert.deepEqual(await heldPieces(tab), handOf(view));
    assert.match(await tab.text('#advice'), new RegExp(`${goal}点で上がれる手`));
    await tab.assertInSight(
      '.score, .seat, .hand button, #puzzles button, #prompt, #advice, #games',
    );
    await tab.assertNoEnglish();

    await make(
      tab,
      view.legalMoves.find((move) => goita.surePoints(view, move) === goal),
    );
    await followHints(tab);
    assert.equal(await tab.text('#prompt'), `正解です。${goal}点の確定上がりでした。`);
    await tab.assertNoEnglish();
    await tab.click('#choices button');
    await tab.myTurn();
    assert.match(tab.page.url(), /#puzzle-3-\d\d+$/);
    assert.equal(await storage(), before);

    await tab.click('[data-game=goita]');
    assert.deepEqual(await heldPieces(tab), [3, 4, 5, 6, 7, 8]);
    assert.doesNotMatch(tab.page.url(), /#/);
  },
);

await pageTest(
  'a wrong move is refuted in Japanese on a phone, and then hands that fit are shown',
  { locale: 'ja', viewport: SHORT_PHONE, hash: '#puzzle-2-1' },
  async (tab) => {
    const view = goita.puzzle(2, 1);
    await make(
      tab,
      view.legalMoves.find((move) => goita.surePoints(view, move) === 0),
    );
    await followHints(tab);
    assert.equal(
      await tab.text('#prompt'),
      `不正解です。目標の${goita.surePoints(view)}点に対して、0点でした。`,
    );
    const shown = await tab.page.$$eval('.played .piece', (all) =>
      all.map((it) => it.dataset.piece),
    );
    assert.equal(shown.sort().join(''), '11111111112222333344445555667788');
    await tab.assertInSight('.seat, #prompt, #advice, #choices button');
    await tab.assertNoEnglish();

    await tab.click('#choices button');
    assert.deepEqual(await heldPieces(tab), handOf(view));
    assert.equal(await tab.count('[data-held]'), 0);
    assert.ok(await tab.get('#undo', 'disabled'));
    await tab.page.setViewportSize(SIDEWAYS);
    await tab.assertInSight('.hand button, #puzzles button, #advice, #undo, #games, #open-menu');
  },
);

await pageTest(
  'a wrong move is told at once, and a reload starts the puzzle again',
  { pace: '1600', hash: '#puzzle-2-1' },
  async (tab) => {
    const view = goita.puzzle(2, 1);
    await make(
      tab,
      view.legalMoves.find((move) => goita.surePoints(view, move) === 0),
    );
    assert.equal(await tab.count('main[data-status=playing]'), 1);
    assert.match(await tab.text('#advice'), /no longer sure/);
    await tab.page.reload();
    await tab.myTurn();
    assert.deepEqual(await heldPieces(tab), handOf(view));
  },
);

await pageTest(
  "the day's puzzle goes by Japan's date, and each has a link",
  { viewport: DESKTOP, goita: DEAL, hash: '#puzzle-9-1' },
  async (tab) => {
    assert.equal(await tab.text('#notice p'), 'That link leads to no puzzle.');
    await tab.page.evaluate(() => {
      Date.now = () => Date.UTC(2026, 11, 31, 15);
      navigator.clipboard.writeText = async (text) => (window.copied = text);
    });
    await tab.click('[data-game=puzzle]');
    await tab.untilText('#puzzles [aria-current]', 'Today');
    assert.deepEqual(await heldPieces(tab), handOf(goita.puzzle(2, 20270101)));
    await tab.menu('#copy-link');
    assert.match(await tab.page.evaluate(() => window.copied), /^http.*#puzzle-2-20270101$/);

    await tab.click('#puzzles button:nth-child(2)');
    await tab.untilText('#puzzles [aria-current]', 'Level 1');
    assert.equal((await heldPieces(tab)).length, 4);
    await tab.page.goBack();
    await tab.untilText('#puzzles [aria-current]', 'Today');
  },
);
