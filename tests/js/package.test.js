import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { findChromium, launch } from './browser.js';
import { build, root } from './support.js';

// Both JavaScript and TypeScript, but for the comment that makes tsc insist on an error.
const APP = `
import { Bot, Rules, State, games, init } from 'goraku';
await init();
for (const game of games()) {
  const state = new State(new Rules(game));
  const bot = new Bot('quick');
  while (!state.result) {
    if (state.status === 'chance') state.roll();
    else state.apply(state.toMove, bot.choose(state.view(state.toMove)));
  }
  console.log(game, state.status);
}
// @ts-expect-error
export const unknown = () => new Rules('chess');
`;

const PLAY = `
import { Rules, State } from 'goraku';
document.title = new State(new Rules('yose')).status;
`;

const tools = join(root, 'bindings/js/node_modules');
const vite = await import(join(tools, 'vite/dist/node/index.js'));
const manual = readFileSync(join(root, 'docs/javascript.md'), 'utf8');
const snippet = (bundler) => manual.split(`\`\`\`javascript ${bundler}\n`)[1].split('```')[0];

const cwd = mkdtempSync(join(tmpdir(), 'goraku-'));
after(() => rmSync(cwd, { recursive: true }));
const env = { ...process.env, GORAKU_BUILD: build };
const run = (command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const write = (name, text, mode) => writeFileSync(join(cwd, name), text, { mode });

write('package.json', '{ "type": "module" }');
const archive = run('npm', 'pack', '--silent', join(root, 'bindings/js')).trim();
run('npm', 'install', '--offline', '--no-audit', `./${archive}`);

const onLoopback = { host: '127.0.0.1', port: 0 };
const config = { root: cwd, logLevel: 'silent', server: onLoopback, preview: onLoopback };

/** The title that app.js gives its page, or else the error that stops it. */
async function outcome(server) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => globalThis.document.title);
    return await page.title();
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

function writeApp(code) {
  const watch = '<script>onerror = (message) => (document.title = message)</script>';
  write('index.html', `${watch}<script type="module" src="./app.js"></script>`);
  write('app.js', code + PLAY);
}

const developmentServer = async () => (await vite.createServer(config)).listen();

test('the package installs from npm pack, plays both games, and has types', () => {
  for (const name of ['app.js', 'app.ts']) write(name, APP);
  assert.equal(run(process.execPath, 'app.js'), 'goita over\nyose over\n');
  const tsc = join(tools, '.bin/tsc');
  run(tsc, '--strict', '--noEmit', '--skipDefaultLibCheck', '--module', 'nodenext', 'app.ts');
});

test("the manual's lines work under Vite, in development and built", async () => {
  writeApp(snippet('vite'));
  assert.equal(await outcome(await developmentServer()), 'chance');
  await vite.build({ ...config, build: { target: 'es2022' } });
  assert.equal(await outcome(await vite.preview(config)), 'chance');
});

test("the manual's lines work under esbuild", async () => {
  writeApp(snippet('esbuild'));
  const [, flags] = manual.match(/`esbuild (.*?)`/);
  run(join(tools, '.bin/esbuild'), ...flags.split(' '), '--outdir=bundled');
  write('bundled/index.html', readFileSync(join(cwd, 'index.html')));
  const server = await vite.preview({ ...config, build: { outDir: 'bundled' } });
  assert.equal(await outcome(server), 'chance');
});

test('without those lines, the error says what to do', async () => {
  writeApp("import { init } from 'goraku'; await init();");
  assert.match(await outcome(await developmentServer()), /import 'goraku\/goraku.wasm' and pass/);
});

test("Ubuntu's stub for a snap is named, and not taken for a browser", () => {
  write('chromium-browser', '#!/bin/sh\necho requires the chromium snap >&2; exit 1', 0o755);
  assert.throws(() => findChromium({ PATH: cwd }), /only a stub for a snap.*set CHROMIUM/);
});
