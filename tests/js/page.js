// Starts the page by its own command, and opens it in a headless Chromium as a player would.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { State, init } from '../../bindings/js/src/index.js';
import { launch } from './browser.js';
import { build, root, wasm } from './support.js';

export const PHONE = { width: 360, height: 640 };
export const SHORT_PHONE = { width: 375, height: 553 };
export const SIDEWAYS = { width: 667, height: 340 };
export const DESKTOP = { width: 1280, height: 760 };

const CHOICES = ':is(.hand, .candidates, #turn .moves) button:enabled:not([aria-pressed])';

let server, browser;
/** It makes each address a new one, which is loaded even if it has a hash. */
let visits = 0;
/** By locale. They are used again, since a new one takes longer than most tests. */
const tabs = {};

export async function start() {
  await init(wasm);
  browser = await launch();
  server = await serve();
  quicken(join(build, 'site'));
}

/** Fetching the modules one by one takes longer than most tests, so those visit a bundle of them. */
function quicken(site) {
  createRequire(join(root, 'bindings/js/'))('esbuild').buildSync({
    absWorkingDir: site,
    entryPoints: ['main.js'],
    outfile: 'goraku/bundle.js',
    alias: { goraku: './goraku/index.js' },
    external: ['node:*'],
    bundle: true,
    format: 'esm',
  });
  const page = readFileSync(join(site, 'index.html'), 'utf8');
  writeFileSync(join(site, 'bundled.html'), page.replace('main.js', 'goraku/bundle.js'));
  // A browser keeps files that look old, without asking again.
  for (const file of readdirSync(site, { recursive: true })) utimesSync(join(site, file), 1e9, 1e9);
}

export async function stop() {
  server?.stop();
  await browser?.close();
}

async function serve() {
  const env = { ...process.env, GORAKU_BUILD: build };
  const server = spawn(join(root, 'examples/web/run'), ['0'], { env });
  process.on('exit', () => server.kill());
  let errors = '';
  server.stderr.on('data', (text) => (errors += text));
  for await (const line of createInterface(server.stdout)) {
    const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? [];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error(`examples/web/run failed:\n${errors}`);
}

/** Runs in the page: its deals and its bots' seeds are the same in every run. */
function seedEntropy() {
  let seed = 1;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.forEach((_, at) => (bytes[at] = (seed = (seed * 48271) % 2147483647) >> 8));
    return array;
  };
}

/** Runs in the page, before its own scripts. */
function storeQuery() {
  if (location.search) localStorage.clear();
  new URLSearchParams(location.search).forEach((value, key) =>
    localStorage.setItem(`goraku.${key}`, value),
  );
}

/** Runs in the page. Without a GPU its textures and shadows are slow, and they move nothing. */
function paintPlainly() {
  const sheet = new CSSStyleSheet();
  const plain = ['background-image', 'box-shadow', 'filter'].map((it) => `${it}: none !important`);
  sheet.replaceSync(`* { ${plain.join(';')} }`);
  document.adoptedStyleSheets = [sheet];
}

/** A test that starts with a visit, and must leave the console clean. */
export function pageTest(name, options, body) {
  return test(name, { timeout: 200_000 }, async () => {
    const tab = await visit(options);
    await body(tab);
    assert.deepEqual(tab.faults.splice(0), []);
  });
}

/** `stored` is all that earlier visits left. A game's record there is the game that is shown. */
export async function visit({
  viewport = PHONE,
  locale = 'en',
  path = 'bundled.html',
  hash = '',
  ...stored
}) {
  const tab = (tabs[locale] ??= await newTab(locale));
  const game = ['goita', 'yose'].find((name) => name in stored) ?? 'goita';
  await tab.page.setViewportSize(viewport);
  return tab.open(
    `${path}?${new URLSearchParams({ pace: '0', game, visit: ++visits, ...stored })}${hash}`,
  );
}

/** The Japanese browser has a touch screen, and the English one a keyboard. */
async function newTab(locale) {
  const options = { locale, hasTouch: locale === 'ja', reducedMotion: 'reduce' };
  const context = await browser.newContext(options);
  for (const script of [seedEntropy, storeQuery, paintPlainly]) await context.addInitScript(script);
  context.setDefaultTimeout(20_000);
  return new Tab(await context.newPage());
}

class Tab {
  faults = [];
  files = 0;

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (line) => line.type() === 'error' && this.faults.push(line.text()));
  }

  async open(path = 'bundled.html') {
    await this.page.goto(server.url + path);
    await this.until('main[data-mode]');
    return this;
  }

  async another() {
    return new Tab(await this.page.context().newPage()).open();
  }

  stored(key) {
    return this.page.evaluate((name) => localStorage.getItem(name), `goraku.${key}`);
  }

  async state(game) {
    return State.read(await this.stored(game));
  }

  /**
   * What a function gives in the page, once that is truthy. Playwright's own waits and locators send
   * a large script to each new page first, which takes longer than most tests.
   */
  waitFor(find, ...args) {
    const poll = async (find, args) => {
      for (let tries = 0; tries < 3000; tries++) {
        const found = find(...args);
        if (found) return found;
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      throw new Error(`waited in vain for ${args}`);
    };
    return this.page.evaluate(`(${poll})(${find}, ${JSON.stringify(args)})`);
  }

  /** A property of each match. */
  all(selector, property = 'innerText') {
    const read = (it, name) => [...document.querySelectorAll(it)].map((each) => each[name]);
    return this.waitFor(read, selector, property);
  }

  text(selector) {
    return this.get(selector, 'innerText');
  }

  async get(selector, property) {
    const [first] = await this.all(selector, property);
    return first;
  }

  async count(selector) {
    return (await this.all(selector, 'tagName')).length;
  }

  until(selector) {
    return this.waitFor((it) => Boolean(document.querySelector(it)), selector);
  }

  untilText(selector, text, property = 'textContent') {
    const has = (it, text, name) => document.querySelector(it)?.[name].includes(text);
    return this.waitFor(has, selector, text, property);
  }

  myTurn() {
    return this.until('main[data-status=yours]');
  }

  /** Where the first match is, once there is one and it has been scrolled to. */
  centre(selector) {
    const locate = (it) => {
      const element = document.querySelector(it);
      element?.scrollIntoView({ block: 'nearest' });
      const box = element?.getBoundingClientRect();
      return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
    };
    return this.waitFor(locate, selector);
  }

  /** A real click, without the frames that Playwright waits for. */
  async click(selector) {
    await this.page.mouse.click(...(await this.centre(selector)));
  }

  /** Clicks so quick that the browser counts them as one run. */
  async clickQuickly(selector, clickCount) {
    await this.page.mouse.click(...(await this.centre(selector)), { clickCount });
  }

  async menu(selector) {
    if (await this.get('#open-menu', 'offsetWidth')) await this.click('#open-menu');
    await this.click(selector);
  }

  /** Plays two pieces of the hand, by their digits. */
  async playPieces(first, attack) {
    for (const piece of [first, attack])
      await this.click(`.hand [data-piece="${piece}"]:not([aria-pressed])`);
  }

  async newGame() {
    await this.menu('#new');
    await this.click('#new-dialog .primary');
  }

  /** Makes the first choice on offer, again and again, until the game has one of these statuses. */
  async playUntil(statuses, eachTurn = () => {}) {
    const stopped = statuses.map((status) => `main[data-status=${status}]`).join();
    for (;;) {
      await this.until(`${CHOICES}, ${stopped}`);
      await eachTurn();
      if (await this.count(stopped)) return;
      await this.click(CHOICES);
    }
  }

  async chooseFile(content) {
    await this.menu('#load');
    const file = {
      name: `${++this.files}.txt`,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    };
    await this.page.setInputFiles('#file', file);
    await this.untilText('#file-name', file.name);
  }

  /** Pastes a text under Load. */
  async load(content, use = 'play') {
    await this.menu('#load');
    await this.page.evaluate((text) => (document.querySelector('#pasted').value = text), content);
    await this.click(`#load-dialog footer [value=${use}]`);
  }

  /** The message that a file is refused with. */
  async refusal(content) {
    await this.load(content);
    await this.assertInSight('#load-dialog .error');
    const message = await this.text('#load-dialog .error');
    await this.click('#load-dialog .cancel');
    return message;
  }

  /** Every match lies whole on the screen, with nothing over it, as the page is now scrolled. */
  async assertInSight(selector) {
    const inSight = await this.waitFor(
      (it) =>
        [...document.querySelectorAll(it)].map((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const shows = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
          return left >= 0 && right <= innerWidth && shows(top + 3) && shows(bottom - 3);
        }),
      selector,
    );
    assert.ok(inSight.length > 0 && inSight.every(Boolean), `${selector}: ${inSight}`);
  }

  /** Nor in what a pointer or a screen reader brings up. */
  async assertNoEnglish() {
    const english = await this.page.evaluate(() => {
      const labelled = [...document.querySelectorAll('[title], [aria-label], [data-label]')];
      const labels = labelled.flatMap((it) => [it.title, it.ariaLabel, it.dataset.label]);
      return [document.title, document.body.innerText, ...labels].join('\n').match(/.*[a-z].*/gi);
    });
    assert.equal(english, null);
  }

  async assertFitsWidth() {
    const spare = () =>
      [document.documentElement, document.querySelector('#scroller')].map(
        (it) => it.scrollWidth - it.clientWidth,
      );
    assert.deepEqual(await this.page.evaluate(spare), [0, 0]);
  }
}
