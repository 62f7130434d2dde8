// Yose cards that ask questions, keep coins and reveal cards.
import assert from 'node:assert/strict';
import { yose } from '../../bindings/js/src/index.js';
import { deckOf, reach } from './page-games.js';
import { DESKTOP, PHONE, SIDEWAYS, pageTest } from './page.js';

const SHOW = '#more button';

/** The player has hired 甲, which has these lines, and is to move. The rival has 乙 and 丙. */
function owning(lines) {
  const cards = `name = 乙\ncost = 0\n[card b]\nname = 甲\ncost = 0\n${lines}`;
  const others = '[card c]\nname = 丙\ncost = 0\ncopies = 2';
  return `goraku 1 yose\ndraw b a c\nhire hire raise\ndraw c a a\nhire\n${deckOf(`${cards}\n${others}`)}`;
}

for (const viewport of [PHONE, SIDEWAYS]) {
  const options = {
    viewport,
    locale: 'ja',
    yose: owning('show.gives = either 1 point or 2 coins or take 1 coin'),
  };
  await pageTest(
    `a card's question is answered by buttons, ${viewport.width} wide`,
    options,
    async (tab) => {
      await tab.click(SHOW);
      assert.equal(await tab.text('#prompt'), yose.prompt(await tab.state('yose'), 'ja'));
      const answers = await tab.all('#turn .moves button');
      assert.equal(answers.length, 3);
      assert.match(answers[0], /^1点/);
      await tab.assertInSight('#prompt, #turn button, .asker h4');
      await tab.assertNoEnglish();
      await tab.click('#hint');
      await tab.until('#choices [data-hinted]');
      await tab.click('#choices button');
      assert.deepEqual((await tab.state('yose')).scores, [1, 0]);

      await tab.myTurn();
      await tab.click('#undo');
      assert.deepEqual(await tab.all('#choices button'), answers);
    },
  );
}

await pageTest(
  'the cards to choose from are laid out',
  { yose: owning('show.gives = take their card') },
  async (tab) => {
    await tab.centre('.settings');
    await tab.click(SHOW);
    await tab.assertInSight('.candidates button, .points');
    const names = await tab.all('.candidates h4 bdi');
    assert.deepEqual(names, ['乙', '丙']);
    await tab.click('.candidates .card:last-child button');
    assert.deepEqual(yose.table(await tab.state('yose')).seats[0].troupe, [3]);
  },
);

const AFTER_RIVAL = `goraku 1 yose\ndraw a a a\nhire raise
${deckOf('name = 甲\ncost = 0\ntrigger.when = they raise\ntrigger.gives = may 1 point')}`;

await pageTest(
  "a question in the rival's turn is the player's to answer, or decline",
  { locale: 'ja', yose: AFTER_RIVAL },
  async (tab) => {
    await tab.assertInSight('#news span, #prompt, #choices button');
    assert.match(await tab.text('#news'), /^熊さん/);
    await tab.assertNoEnglish();
    await tab.click('#choices button:not(.primary)');
    assert.match(await tab.stored('yose'), /decline/);
    assert.deepEqual((await tab.state('yose')).scores, [0, 0]);
  },
);

await pageTest(
  'a card shows the coins on it, and what its show lacks',
  {
    yose: owning(
      'show.needs = 2 cards\nshow.gives = 1 point\nuse.gives = put 2 on this\nuse.when = as-action',
    ),
  },
  async (tab) => {
    await tab.click(SHOW);
    await tab.myTurn();
    assert.equal(await tab.text('[data-side="1"] .card .coins b'), '2');
    const { text } = (await tab.state('yose')).refusal(1, yose.move('show', 2));
    assert.equal(await tab.text('.troupe .why'), text.replace(/^it/, 'It'));
  },
);

await pageTest(
  'undo past a reveal turns up the same cards again',
  { yose: owning('show.gives = reveal 2') },
  async (tab) => {
    const order = async () => (await tab.stored('yose')).match(/^order .*/m)[0];
    await tab.click(SHOW);
    const first = await order();
    await tab.myTurn();
    await tab.click('#undo');
    assert.doesNotMatch(await tab.stored('yose'), /^order /m);
    await tab.click(SHOW);
    assert.equal(await order(), first);
  },
);

const LOW_PHONE = { width: 360, height: 600 };
const EDO_2 = { deck: 'edo-2' };

await pageTest(
  'after a move from the troupe, the scores and the row are in sight',
  {
    viewport: LOW_PHONE,
    pace: '1600',
    yose: reach('yose', EDO_2, (state) => {
      const { phase, seats } = yose.table(state);
      const shows = () => state.legalMoves.filter((move) => yose.moveParts(move).kind === 'show');
      return (
        state.toMove === 1 && phase === 'action' && seats[0].troupe.length > 3 && shows().length > 0
      );
    }),
  },
  async (tab) => {
    await tab.centre('.theatre[data-side="1"] .card:last-child');
    await tab.assertInSight('.points');
    await tab.click('.troupe button');
    await tab.assertInSight('.points, .stage h3, .row h4');
  },
);

await pageTest(
  'the Talent Broker keeps the scores and the cards in sight',
  {
    viewport: LOW_PHONE,
    pace: '1600',
    yose: reach(
      'yose',
      EDO_2,
      (state) =>
        state.toMove === 1 &&
        yose.table(state).choicePlace === yose.PLACE_DISCARDS &&
        /Talent Broker/.test(yose.prompt(state)) &&
        state.legalMoves.length > 4,
    ),
  },
  async (tab) => {
    await tab.assertInSight('.points, #prompt, #turn button, .candidates .card:first-child');
    await tab.click('.candidates .card:last-child button');
    await tab.assertInSight('.points, .stage h3');
  },
);

await pageTest(
  'the Mimic says what it would copy, and the log tells of coins lost at the limit',
  {
    yose: reach('yose', EDO_2, (state) => {
      const { row, seats } = yose.table(state);
      return (
        state.toMove === 1 &&
        state.legalMoves.includes(yose.RAISE) &&
        seats[0].coins + row[0].coins > 10
      );
    }),
  },
  async (tab) => {
    await tab.click('#choices button:last-child');
    assert.match(await tab.text('#log'), /Player misses out on \d coins?/);

    const copied = (state) =>
      JSON.parse(state.json()).cards.find(({ id }) => id === 'kowairo').would_copy;
    const mimic = (state) => yose.card(state.rules, 'kowairo').number;
    await tab.load(
      reach(
        'yose',
        EDO_2,
        (state) =>
          state.toMove === 1 &&
          yose.table(state).seats[0].troupe.includes(mimic(state)) &&
          copied(state),
      ),
    );
    const state = await tab.state('yose');
    const { name, show } = yose.card(state.rules, copied(state));
    assert.equal(await tab.text('[data-side="1"] .now'), `Would now copy ${name}: ${show}`);
  },
);

await pageTest(
  'a run of clicks stays with Undo when a question moves it',
  { viewport: DESKTOP, yose: owning('show.gives = either 1 point or 2 coins or take 1 coin') },
  async (tab) => {
    const { steps } = await tab.state('yose');
    await tab.click(SHOW);
    await tab.click('#choices button');
    await tab.myTurn();
    await tab.clickQuickly('#undo', 2);
    assert.equal((await tab.state('yose')).steps, steps);
  },
);
