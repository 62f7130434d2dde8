import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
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

test('the package installs from npm pack, plays both games, and has types', (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'goraku-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  const env = { ...process.env, GORAKU_BUILD: build };
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  for (const name of ['app.js', 'app.ts']) writeFileSync(join(cwd, name), APP);

  const archive = run('npm', 'pack', '--silent', join(root, 'bindings/js')).trim();
  run('npm', 'install', '--offline', '--no-audit', `./${archive}`);
  assert.equal(run(process.execPath, 'app.js'), 'goita over\nyose over\n');
  const tsc = join(root, 'bindings/js/node_modules/.bin/tsc');
  run(tsc, '--strict', '--noEmit', '--skipDefaultLibCheck', '--module', 'nodenext', 'app.ts');
});
