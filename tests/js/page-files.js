// Records, decks and new games on the page.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Rules, State, yose } from '../../bindings/js/src/index.js';
import { deckOf } from './page-games.js';
import { DESKTOP, PHONE, SHORT_PHONE, SIDEWAYS, pageTest } from './page.js';
import { DEAL, root, trialDeck } from './support.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const YOSE = 'goraku 1 yose\ndraw zenza tezuma koudan\nraise raise';
const IN_JAPANESE = { locale: 'ja', goita: DEAL };

await pageTest(
  'New game and its refusals are in Japanese, and in sight',
  IN_JAPANESE,
  async (tab) => {
    await tab.menu('#new');
    await tab.click('#new-dialog summary');
    await tab.assertNoEnglish();
    await tab.page.fill('[name=target]', '百');
    await tab.page.keyboard.press('Enter');
    await tab.assertInSight('#new-dialog .error');
    assert.match(await tab.text('#new-dialog .error'), /^「目標点」.*10から10000/);
    await tab.assertNoEnglish();
    await tab.click('#new-dialog .cancel');

    await tab.load(YOSE);
    await tab.menu('#new');
    await tab.assertNoEnglish();
  },
);

await pageTest(
  'a bad record or deck is refused in Japanese, with its place',
  IN_JAPANESE,
  async (tab) => {
    const before = await tab.stored('goita');
    assert.match(
      await tab.refusal(`goraku 1 goita\n${DEAL},1p`),
      /^2行目、40文字目：[^a-z]*(1p)?[^a-z]*$/,
    );
    assert.match(
      await tab.refusal(deckOf('cost = 高い')),
      /^6行目、8文字目：cost[^a-z]*高い[^a-z]*$/,
    );
    assert.equal(await tab.stored('goita'), before);
  },
);

await pageTest(
  'a slip in the first line is blamed on the right kind of file',
  { goita: DEAL },
  async (tab) => {
    const deck = deckOf('cost = 1');
    for (const slip of ['[dek]', 'deck]', '「[deck]']) {
      const message = await tab.refusal(deck.replace('[deck]', slip));
      assert.match(message, /^Line 1, .*\[deck\]/);
      assert.doesNotMatch(message, /goraku|history/);
    }
    assert.match(await tab.refusal(`gorak 1 yose\n${deck}`), /^Line 1, .*goraku 1/);
    const quoted = await tab.refusal(`「goraku 1 goita\n${DEAL}」`);
    assert.match(quoted, /^Line 1, column 1: .*remove the mark/);
    await tab.load(`「${DEAL},113」`);
    assert.match(await tab.stored('goita'), /,s1,113/);
  },
);

await pageTest(
  'a file is read in the chosen encoding, and no other',
  { goita: DEAL },
  async (tab) => {
    const kumaInShiftJis = Buffer.from([0x8c, 0x46]);
    await tab.chooseFile(
      Buffer.concat([
        Buffer.from('goraku 1 goita\nplayer.2 = '),
        kumaInShiftJis,
        Buffer.from(`\n${DEAL}`),
      ]),
    );
    assert.equal(
      await tab.text('#load-dialog .error'),
      'The file is not in UTF-8. Choose another encoding.',
    );
    await tab.click('#load-dialog .primary');
    assert.match(await tab.text('#load-dialog .error'), /not in UTF-8/);
    await tab.page.selectOption('#encoding', 'shift_jis');
    await tab.untilText('#pasted', '熊', 'value');
    await tab.click('#load-dialog .primary');
    assert.equal(await tab.text('[data-seat="2"] bdi'), '熊');

    await tab.chooseFile(Buffer.from(`\ufeff${DEAL}`, 'utf16le'));
    await tab.page.keyboard.press('Escape');
    await tab.menu('#load');
    assert.match(await tab.text('#load-dialog .error'), /not in UTF-8/);
  },
);

await pageTest(
  'a game that is replaced can be got back',
  { goita: DEAL, yose: YOSE },
  async (tab) => {
    await tab.load(trialDeck);
    assert.match(await tab.text('#notice'), /unfinished game is kept/);
    await tab.click('#notice .primary');
    assert.match(await tab.stored('yose'), /draw zenza tezuma koudan/);

    await tab.click('[data-game=goita]');
    await tab.playPieces(1, 2);
    await tab.myTurn();
    const before = await tab.stored('goita');
    await tab.newGame();
    assert.notEqual(await tab.stored('goita'), before);
    await tab.open();
    await tab.menu('#load');
    await tab.click('#earlier button');
    assert.equal(await tab.stored('goita'), before);
  },
);

await pageTest(
  'a new game or deck keeps the house rules, but not starting scores',
  { goita: DEAL },
  async (tab) => {
    await tab.load(`goraku 1 goita\ntarget = 200\nstart = 100,70\n${DEAL}`);
    assert.deepEqual(await tab.all('.score b'), ['100', '70']);
    await tab.newGame();
    const { options } = (await tab.state('goita')).rules;
    assert.deepEqual([options.target, options.start], ['200', '0 0']);

    await tab.load(trialDeck);
    await tab.menu('#new');
    await tab.click('#new-dialog summary');
    await tab.page.selectOption('[name=opener]', 'first');
    await tab.click('#new-dialog .primary');
    assert.match(await tab.stored('yose'), /opener = first.*name = Trial/s);

    await tab.click('[data-game=goita]');
    await tab.load(deckOf('cost = 1'));
    assert.match(await tab.stored('yose'), /opener = first.*name = 試し/s);
  },
);

await pageTest(
  'a card shows its text, and does not repeat its rules',
  { goita: DEAL },
  async (tab) => {
    const card = 'cost = 1\nshow.gives = 1 point';
    await tab.load(deckOf(card));
    assert.equal(await tab.count('.row .printed'), 0);
    const text = `${yose.card(Rules.fromDeck(deckOf(card)), 1).text} Bring the house down.`;
    await tab.load(deckOf(`${card}\ntext = ${text}`));
    assert.equal(await tab.text('.row .printed'), text);
  },
);

await pageTest(
  'names in a record and a deck stay text, however long',
  { goita: DEAL },
  async (tab) => {
    const name = MARKUP + 'W'.repeat(60);
    await tab.load(`goraku 1 goita\nplayer.2 = \u202e${name}\n${DEAL}`);
    assert.equal(await tab.get('[data-seat="2"] bdi', 'textContent'), name);
    await tab.assertFitsWidth();
    await tab.load(deckOf(`name = ${name}\ntext = ${MARKUP}\ncost = 0`));
    assert.equal(await tab.text('.row .card bdi'), name);
    assert.equal(await tab.text('.row .printed'), MARKUP);
    await tab.assertFitsWidth();
    assert.equal(await tab.count('img'), 0);
  },
);

await pageTest(
  'records with no moves in them can be shown and saved',
  { viewport: DESKTOP, goita: DEAL },
  async (tab) => {
    for (const game of ['yose', 'goita']) {
      await tab.load(`goraku 1 ${game}\nforfeit 2`);
      assert.equal(await tab.text('#prompt'), 'You win, 0 to 0.');
    }
    await tab.load('goraku 1 goita\nwon 3 40\nwon 2 20');
    assert.deepEqual(await tab.all('#sheet b'), ['40', '0', '40', '20']);
    const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.menu('#save')]);
    assert.equal(readFileSync(await download.path(), 'utf8'), await tab.stored('goita'));
  },
);

await pageTest(
  'a stored game that cannot be read is set aside',
  { goita: 'goraku 9 goita' },
  async (tab) => {
    assert.match(await tab.text('#notice'), /could not be read.*Line 1/);
    assert.equal(await tab.stored('goita.unreadable'), 'goraku 9 goita');
  },
);

await pageTest(
  'a file that is mended and chosen again is read again',
  { goita: DEAL },
  async (tab) => {
    const folder = mkdtempSync(join(tmpdir(), 'goraku-'));
    const choose = async (cost) => {
      writeFileSync(join(folder, 'deck.ini'), deckOf(`cost = ${cost}`));
      await tab.page.setInputFiles('#file', join(folder, 'deck.ini'));
      await tab.untilText('#pasted', `cost = ${cost}`, 'value');
    };
    await tab.menu('#load');
    await choose('dear');
    await tab.click('#load-dialog .primary');
    assert.match(await tab.text('#load-dialog .error'), /dear/);
    await choose(1);
    assert.equal(await tab.text('#load-dialog .error'), '');
    await choose(2);
    await tab.click('#load-dialog .primary');
    assert.match(await tab.stored('yose'), /cost = 2/);
    rmSync(folder, { recursive: true });
  },
);

await pageTest(
  'what is typed under Load stays until it is loaded',
  { goita: DEAL },
  async (tab) => {
    await tab.menu('#load');
    await tab.page.fill('#pasted', `${DEAL},113`);
    await tab.page.keyboard.press('Escape');
    await tab.menu('#load');
    await tab.click('#load-dialog .primary');
    assert.match(await tab.stored('goita'), /,s1,113/);
    assert.equal(await tab.get('#pasted', 'value'), '');
  },
);

await pageTest("a deck is loaded with the library's warnings", IN_JAPANESE, async (tab) => {
  const deck = deckOf(
    'name = 甲\ncost = 1\n[card b]\nname = 乙\ncost = 1\ntags = 鳴物\nshow.needs = 11 鳴物\nshow.gives = 1 point',
  );
  const [warning] = yose.card(Rules.fromDeck(deck), 'b', 'ja').warnings;
  await tab.load(deck);
  assert.equal(await tab.text('#notice p'), `乙：${warning}`);
  await tab.assertInSight('#notice p');
});

await pageTest(
  'the notice of a replaced game covers nothing, and goes',
  { goita: DEAL },
  async (tab) => {
    await tab.page.evaluate(() => {
      const wait = setTimeout;
      window.setTimeout = (then, delay) =>
        delay > 2000 ? (window.later = then) : wait(then, delay);
    });
    await tab.load(DEAL);
    for (const viewport of [PHONE, SHORT_PHONE, SIDEWAYS, DESKTOP]) {
      await tab.page.setViewportSize(viewport);
      await tab.assertInSight('#notice p, #prompt, .score, .hand button, #undo, #games');
    }
    await tab.page.evaluate(() => window.later());
    assert.equal(await tab.text('#notice'), '');
  },
);

const PLAYED = `${DEAL},112,2p,3p,4p`;

await pageTest(
  'games that were never begun push out no game that was',
  { goita: PLAYED, pace: '1600' },
  async (tab) => {
    await tab.page.evaluate(() => {
      for (let game = 0; game < 22; game++)
        for (const button of ['#new', '#new-dialog .primary'])
          document.querySelector(button).click();
    });
    await tab.menu('#load');
    const rows = await tab.all('#earlier small');
    assert.deepEqual(
      rows.map((row) => row.match(/^Deal 1, (.*) of yours, .*\d:\d\d:\d\d/)[1]),
      ['0 moves', '1 move'],
    );
    await tab.click('#earlier li:last-child button');
    assert.ok((await tab.stored('goita')).includes('s1,112,2p,3p,4p'));
  },
);

await pageTest('the level in New game changes only with Start', { goita: DEAL }, async (tab) => {
  for (const [button, level] of [
    ['.cancel', 'easy'],
    ['.primary', 'quick'],
  ]) {
    await tab.menu('#new');
    assert.equal(await tab.get('#new-bot', 'value'), 'easy');
    await tab.page.selectOption('#new-bot', 'quick');
    await tab.click(`#new-dialog ${button}`);
    assert.deepEqual(
      [await tab.get('#bot', 'value'), (await tab.stored('bot')) ?? 'easy'],
      [level, level],
    );
  }
});

await pageTest("the forms are in a player's words", { goita: DEAL, yose: YOSE }, async (tab) => {
  await tab.menu('#new');
  await tab.click('#new-dialog summary');
  await tab.page.locator('[name=start]').last().fill('');
  await tab.click('#new-dialog .primary');
  assert.match(
    await tab.text('#new-dialog .error'),
    /^Check the number under “Starting scores”. The two sides/,
  );
  await tab.page.getByLabel('Their side', { exact: true }).fill('70');
  await tab.click('#new-dialog .primary');
  assert.deepEqual((await tab.state('goita')).rules.options.start, '0 70');

  await tab.click('[data-game=yose]');
  await tab.menu('#new');
  assert.deepEqual(await tab.all('[name=first] option', 'textContent'), ['You', 'Kuma']);
  await tab.click('#new-dialog .cancel');
  await tab.menu('#language');
  assert.match(await tab.refusal(' '), /履歴文字列/);
  assert.match(await tab.get('[data-word=loadWhat]', 'textContent'), /履歴文字列/);
});

const frozen = (name) => readFileSync(join(root, `tests/frozen/${name}.goraku`), 'utf8');
const MISLEADING = deckOf('cost = 1\ntags = music\nshow.gives = may discard a music, 2 points');

await pageTest(
  'what earlier releases stored opens, even with a deck that no new game takes',
  {
    yose: `goraku 1 yose\ndraw a a a\nhire hire\n${MISLEADING}`,
    bot: 'random',
    earlier: JSON.stringify(
      ['1.0/yose-own-deck', '1.1/goita-house'].map((name) => ({
        game: name.match(/yose|goita/)[0],
        record: frozen(name),
        scores: [0, 0],
        over: false,
        time: 0,
      })),
    ),
  },
  async (tab) => {
    await tab.click('#choices button');
    await tab.myTurn();
    assert.match(await tab.stored('yose'), /hire hire hire.*may discard a music, 2 points/s);
    await tab.newGame();
    assert.match(
      await tab.text('#new-dialog .error'),
      /^This deck cannot start a new game.* Line 8, /,
    );
    await tab.click('#new-dialog .cancel');
    assert.match(await tab.refusal(MISLEADING), /^Line 8, /);

    for (const [row, name] of [
      [2, '1.1/goita-house'],
      [1, '1.0/yose-own-deck'],
    ]) {
      await tab.menu('#load');
      await tab.click(`#earlier li:nth-child(${row}) [value^=watch]`);
      assert.match(
        await tab.text('#progress'),
        new RegExp(`of ${State.read(frozen(name)).steps}\\.`),
      );
    }
  },
);
