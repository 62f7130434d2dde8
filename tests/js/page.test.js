import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { State, init } from '../../bindings/js/src/index.js';
import { launch, serve } from './page.js';
import { DEAL, trialDeck, wasm } from './support.js';

await init(wasm);

const CHOICES = '#table button:enabled:not([aria-pressed]), #choices button:enabled';
const MARKUP = '<img src=x onerror=alert(1)>';
const [server, browser] = await Promise.all([serve(), launch()]);
const context = await browser.newContext({
  viewport: { width: 360, height: 640 },
  reducedMotion: 'reduce',
});
const page = await context.newPage();
const faults = [];
page.on('pageerror', (error) => faults.push(error.message));
page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

const record = (game) => page.evaluate((key) => localStorage.getItem(key), `goraku.${game}`);
const steps = async (game) => State.read(await record(game)).steps;
const myTurn = () => page.waitForSelector('main[data-status=yours]');

async function load(text, encoding = 'utf8') {
  await page.click('#load');
  const buffer = Buffer.from(text, encoding);
  await page.setInputFiles('#file', { name: 'game.txt', mimeType: 'text/plain', buffer });
  await page.waitForSelector('#load-dialog:not([open]), #load-dialog .error:not(:empty)', {
    state: 'attached',
  });
}

/** A real click, without the frames that Playwright waits for. False once the game is over. */
async function clickNextChoice() {
  const find = (selector) => {
    const choice = document.querySelector(selector);
    choice?.scrollIntoView({ block: 'nearest' });
    return choice && { id: choice.id, ...choice.getBoundingClientRect().toJSON() };
  };
  const found = await page.waitForFunction(find, CHOICES, { polling: 20 });
  const { id, x, y, width, height } = await found.jsonValue();
  if (id === 'again') return false;
  await page.mouse.click(x + width / 2, y + height / 2);
  return true;
}

async function assertFitsPhone() {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}

/** Each of these carries on from the last, on one page, and must leave the console clean. */
function step(name, body) {
  return test(name, { timeout: 200_000 }, async () => {
    await body();
    assert.deepEqual(faults.splice(0), []);
  });
}

try {
  await step('a newcomer is first told how to play', async () => {
    await page.goto(server.url);
    assert.match(await page.innerText('dialog[open]'), /Goita.*attack/s);
    await page.click('dialog[open] .primary');
    await page.selectOption('#bot', 'quick');
    await page.selectOption('#pace', '0');
    await page.click('[data-game=yose]');
    assert.match(await page.innerText('dialog[open]'), /Yose.*our own/s);
    await page.keyboard.press('Escape');
  });

  for (const game of ['goita', 'yose']) {
    await step(`a whole game of ${game} is played by clicking`, async () => {
      await page.click(`[data-game=${game}]`);
      while (await clickNextChoice());
      const { result, scores, steps: length } = State.read(await record(game));
      const verdict = ['A draw', 'You win', 'You lose'][result.winner];
      assert.equal(await page.innerText('#prompt'), `${verdict}, ${scores.join(' to ')}.`);
      await assertFitsPhone();
      await page.click('#again');
      assert.ok((await steps(game)) < length);
    });
  }

  await step('only legal pieces can be chosen, and the keyboard alone makes a move', async () => {
    await load(DEAL);
    await myTurn();
    await page.focus('.hand button');
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    assert.equal(await page.getAttribute('.hand [aria-pressed]', 'aria-label'), 'lance');
    assert.ok(await page.isDisabled('.hand [aria-label=king]'));
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    assert.match(await record('goita'), /,s1,124/);
  });

  await step(
    'a game survives a reload, undo goes back to the last turn, and Save gives the record',
    async () => {
      await myTurn();
      const [before, table] = [await record('goita'), await page.innerHTML('#table')];
      await page.reload();
      await myTurn();
      assert.deepEqual([await record('goita'), await page.innerHTML('#table')], [before, table]);
      const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
      assert.equal(readFileSync(await download.path(), 'utf8'), before);
      await page.click('#undo');
      assert.equal(await steps('goita'), 1);
      assert.ok(await page.isDisabled('#undo'));
    },
  );

  await step('a hint marks a move that can be played', async () => {
    await page.keyboard.press('h');
    assert.match(await page.innerText('#advice:not(:empty)'), /^Hint: /);
    for (let half = 0; half < 2; half++) await page.locator('[data-hinted]').first().click();
    assert.ok((await steps('goita')) > 1);
  });

  await step('the page never holds a piece of another hand', async () => {
    assert.ok((await page.locator('.held .piece').count()) > 0);
    assert.equal(await page.locator('.held .piece:not([data-piece="0"])').count(), 0);
  });

  await step('a bad file is refused with its place, and the game goes on', async () => {
    await myTurn();
    const before = await record('goita');
    await load(`goraku 1 goita\n${DEAL},1p`);
    assert.match(await page.innerText('#load-dialog .error'), /^line 2, column 40: /);
    await page.click('#load-dialog .cancel');
    assert.equal(await record('goita'), before);
  });

  await step('names in a record and a deck stay text, however long', async () => {
    const name = MARKUP + 'W'.repeat(60);
    await load(`\ufeffgoraku 1 goita\nplayer.2 = ${name}\n${DEAL}`, 'utf16le');
    assert.equal(await page.textContent('[data-seat="2"] bdi'), name);
    await assertFitsPhone();
    await load(
      `[deck]\nformat = 1\nname = ${name}\n[card a]\nname = ${name}\ntext = ${MARKUP}\ncost = 0\ncopies = 6`,
    );
    assert.equal(await page.textContent('.row .card bdi'), name);
    assert.equal(await page.textContent('.row .printed'), MARKUP);
    await assertFitsPhone();
    assert.equal(await page.locator('img').count(), 0);
  });

  await step('a record that ended before it began can be shown', async () => {
    for (const game of ['goita', 'yose']) {
      await load(`goraku 1 ${game}\nforfeit 2`);
      assert.equal(await page.innerText('#prompt'), 'You win, 0 to 0.');
    }
    await load(DEAL);
  });

  await step('a new game takes house rules, and keeps a loaded deck', async () => {
    await load(trialDeck);
    await page.click('#new');
    await page.click('#new-dialog summary');
    await page.selectOption('[name=opener]', 'first');
    await page.click('#new-dialog .primary');
    assert.match(await record('yose'), /opener = first.*name = Trial/s);
  });

  await step('Japanese reaches the page, the names and the events, and is remembered', async () => {
    await page.click('[data-game=goita]');
    await page.click('#language');
    await page.reload();
    await myTurn();
    assert.equal(await page.innerText('#undo'), '待った');
    assert.equal(await page.textContent('[data-seat="1"] bdi'), 'あなた');
    assert.match(await page.innerText('#log'), /^あなた/);
  });

  await step('a second tab does not save its stale game over a newer one', async () => {
    await page.click('[data-game=goita]');
    const newer = 'goraku 1 goita\ntarget = 770\n12345678,12345678,11112345,11112345,s1\n';
    await page.evaluate((newValue) => {
      localStorage.setItem('goraku.goita', newValue);
      window.dispatchEvent(new StorageEvent('storage', { key: 'goraku.goita', newValue }));
    }, newer);
    await page.click('#language');
    assert.match(await record('goita'), /target = 770/);
  });

  await step('a stored game that cannot be read is set aside, and the page says so', async () => {
    await page.evaluate(() => localStorage.setItem('goraku.goita', 'goraku 9 goita'));
    await page.reload();
    await page.waitForSelector('main[data-status]');
    assert.match(await page.innerText('#warning'), /line 1/);
    assert.equal(await record('goita.unreadable'), 'goraku 9 goita');
  });
} finally {
  await browser.close();
  server.stop();
}
