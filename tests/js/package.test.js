import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { after, test } from 'node:test';
import { findChromium, launch } from './browser.js';
import { DEAL, build, root } from './support.js';

// Both JavaScript and TypeScript, but for the comment that makes tsc insist on an error.
const APP = `
import { Bot, Rules, Solver, State, games, init } from 'goraku';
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
new Solver().value(State.read('${DEAL},113,231,311'));
// @ts-expect-error
export const unknown = () => new Rules('chess');
`;

const PLAY = `
import { Rules, Solver, State } from 'goraku';
new Solver().value(State.read('${DEAL},113,231,311'));
document.title = new State(new Rules('yose')).status;
`;

const tools = join(root, 'bindings/js/node_modules');
const vite = await import(join(tools, 'vite/dist/node/index.js'));
const webpack = promisify((await import(join(tools, 'webpack/lib/index.js'))).default);
/** tests/platforms names Bun here. */
const runtime = process.env.GORAKU_RUNTIME ?? process.execPath;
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

test('a program plays both games with the installed package', () => {
  write('app.js', APP);
  assert.equal(run(runtime, 'app.js'), 'goita over\nyose over\n');
});

test('a program may give init a path, a URL or bytes', () => {
  const path = join(cwd, 'my #1 lib.wasm');
  write('my #1 lib.wasm', readFileSync(join(cwd, 'node_modules/goraku/src/goraku.wasm')));
  const sources = [path, 'my #1 lib.wasm', './my #1 lib.wasm', pathToFileURL(path)].map(
    JSON.stringify,
  );
  for (const source of [...sources, `new URL(${sources[3]})`, `readFileSync(${sources[0]})`]) {
    write(
      'load.js',
      `import { readFileSync } from 'node:fs'; import { games, init } from 'goraku';
      await init(${source}); console.log(games().join());`,
    );
    assert.equal(run(runtime, 'load.js'), 'goita,yose\n');
  }
});

for (const [module, resolution] of [
  ['nodenext', 'nodenext'],
  ['es2022', 'node10'],
]) {
  test(`TypeScript finds the types by ${resolution} resolution`, () => {
    write('app.ts', APP);
    const flags = ['--module', module, '--moduleResolution', resolution, '--target', 'es2022'];
    run(
      join(tools, '.bin/tsc'),
      '--strict',
      '--noEmit',
      '--skipDefaultLibCheck',
      ...flags,
      'app.ts',
    );
  });
}

test('tools can read its package.json, and no link of its README leads nowhere', () => {
  assert.equal(run(process.execPath, '-p', "require('goraku/package.json').name"), 'goraku\n');
  const readme = readFileSync(join(cwd, 'node_modules/goraku/README.md'), 'utf8');
  assert.match(readme, /docs\/formats\.md/);
  assert.deepEqual(readme.match(/\]\([^#].*?\)/g), null);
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

test("plain init and each of the manual's imports work under webpack", async () => {
  for (const code of [snippet('webpack'), snippet('esbuild'), snippet('vite')]) {
    writeApp(code);
    const output = { path: join(cwd, 'packed'), filename: 'app.js', publicPath: '/', clean: true };
    const stats = await webpack({ mode: 'none', context: cwd, entry: './app.js', output });
    assert.ok(!stats.hasErrors(), stats.toString());
    write('packed/index.html', readFileSync(join(cwd, 'index.html')));
    assert.equal(
      await outcome(await vite.preview({ ...config, build: { outDir: 'packed' } })),
      'chance',
    );
  }
});

test('without those lines, the error says what to do', async () => {
  writeApp("import { init } from 'goraku'; await init();");
  assert.match(await outcome(await developmentServer()), /import 'goraku\/goraku.wasm' and pass/);
});

test("Ubuntu's stub for a snap is named, and not taken for a browser", () => {
  write('chromium-browser', '#!/bin/sh\necho requires the chromium snap >&2; exit 1', 0o755);
  assert.throws(() => findChromium({ PATH: cwd }), /only a stub for a snap.*set CHROMIUM/);
});
