// The page's words and its fit to each screen.
import assert from 'node:assert/strict';
import { Bot, yose } from '../../bindings/js/src/index.js';
import { deckOf, reach } from './page-games.js';
import { PHONE, SHORT_PHONE, SIDEWAYS, pageTest } from './page.js';
import { DEAL } from './support.js';

/** The player owns eight cards, and only the last of them has a show. */
function largeTroupe() {
  const ids = [...'bcdefghi'];
  const cards = ids.map((id) => `[card ${id}]\ncost = 0\npassive = raise 1`).join('\n');
  const order = [...ids.flatMap((id) => [id, 'a']), 'a', 'a', 'a', 'a'].join(' ');
  const deck = deckOf(`cost = 9\n${cards}\nshow.gives = 1 point`);
  return `goraku 1 yose\norder ${order}\n${'hire raise '.repeat(8)}\n${deck}`;
}

/** Runs in the page. */
function smallestText() {
  const shown = [...document.querySelectorAll('body *')].filter(
    (it) => it.checkVisibility() && [...it.childNodes].some((node) => node.nodeValue?.trim()),
  );
  return Math.min(...shown.map((it) => parseFloat(getComputedStyle(it).fontSize)));
}

await pageTest('the full rules are in words for a player', {}, async (tab) => {
  assert.match(await tab.text('#help-dialog'), /Goita.*attack.*two pieces alike scores double/s);
  await tab.page.keyboard.press('Escape');
  await tab.click('[data-game=yose]');
  await tab.click('#help-dialog form > details > summary');
  assert.match(await tab.text('#guide'), /Main Show/);
  assert.doesNotMatch(await tab.text('#guide'), /:ID|(says?|with) done/);
});

for (const viewport of [PHONE, SIDEWAYS]) {
  const name = `at ${viewport.width} by ${viewport.height}, all that can be played is in sight and legible`;
  await pageTest(name, { viewport, goita: DEAL, yose: largeTroupe() }, async (tab) => {
    await tab.assertInSight(
      '#games button, #open-menu, .seat, .hand button, #prompt, #turn .buttons > button',
    );
    assert.ok((await tab.page.locator('.hand button').first().boundingBox()).width >= 36);
    assert.ok((await tab.page.evaluate(smallestText)) >= 12);
    await tab.assertFitsWidth();

    await tab.click('[data-game=yose]');
    assert.equal(await tab.count('[data-side="1"] .troupe .card'), 8);
    assert.equal(await tab.text('#more'), 'Perform i');
    await tab.assertInSight('#turn button, .row li:first-child h4, .row .coins');
    assert.equal(await tab.text('[data-side="1"] .troupe .card:first-child bdi'), 'i');
    assert.ok((await tab.page.evaluate(smallestText)) >= 12);
    await tab.assertFitsWidth();
  });
}

/** The player has four shows or more to choose from, and is advised to put on one of the last. */
function hasManyShows(state) {
  if (state.toMove !== 1 || yose.table(state).phase === 'choice') return false;
  const shows = state.legalMoves.filter((move) => yose.moveParts(move).kind === 'show');
  return shows.length > 3 && shows.slice(2).includes(new Bot('strong', 1).choose(state.view(1)));
}

await pageTest(
  'many shows leave room for the cards, and a hint brings its own into sight',
  { viewport: SHORT_PHONE, yose: reach('yose', { deck: 'edo-2' }, hasManyShows) },
  async (tab) => {
    assert.equal(new Set(await tab.all('#more button', 'offsetTop')).size, 1);
    await tab.click('#hint');
    await tab.untilText('#advice', 'Hint: ');
    assert.match(await tab.text('#advice'), /[^.]\.$/);
    await tab.assertInSight('.points, #advice, [data-hinted]');
    await tab.assertFitsWidth();
  },
);

await pageTest('after a dialog the keyboard is back on the game', { goita: DEAL }, async (tab) => {
  await tab.page.keyboard.press('?');
  await tab.page.keyboard.press('Escape');
  await tab.until('.hand button:focus');
  await tab.menu('#load');
  await tab.click('#load-dialog .cancel');
  await tab.until('#prompt:focus');
});

await pageTest(
  'the language and the level are remembered',
  { goita: DEAL, yose: largeTroupe() },
  async (tab) => {
    await tab.page.selectOption('#bot', 'strong');
    await tab.menu('#language');
    await tab.assertNoEnglish();
    await tab.open();
    assert.equal(await tab.text('#undo'), '待った');
    assert.equal(await tab.text('[data-seat="1"] bdi'), 'あなた');
    assert.equal(await tab.text('#bot :checked'), '最強');

    await tab.click('[data-game=yose]');
    await tab.page.setViewportSize({ width: 320, height: 568 });
    await tab.assertInSight('#games button, #open-menu, #turn .buttons button');
  },
);
