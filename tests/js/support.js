import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));
/** A Meson build with -Dwasm=true. */
export const build = process.env.GORAKU_BUILD ?? join(root, 'build');
export const wasm = readFileSync(join(build, 'bindings/js/goraku.wasm'));
export const trialDeck = readFileSync(join(root, 'tests/cases/trial.ini'), 'utf8');

/** Seat 1 is to lead. */
export const DEAL = '12345678,12345679,11112345,11112345,s1';

export function cases(name) {
  const lines = readFileSync(join(root, `tests/cases/${name}.jsonl`), 'utf8');
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
