import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Rules, init, version } from '../../bindings/js/src/index.js';
import { SIGNATURES } from '../../bindings/js/src/abi.js';
import { build, root, wasm } from './support.js';

test('a call before init says so, and a failed init can be tried again', async () => {
  assert.throws(() => new Rules('goita'), /await init\(\)/);
  await assert.rejects(init(new Uint8Array(8)), WebAssembly.CompileError);
  await init(wasm);
  assert.equal(new Rules('goita').seats, 4);
});

test('the library is under 330 KB gzipped', (t) => {
  const { length } = gzipSync(wasm);
  t.diagnostic(`${wasm.length} bytes, ${length} gzipped`);
  assert.ok(length < 330_000);
});

test('it imports entropy and a clock, and nothing of WASI', () => {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const names = imports.map(({ module, name }) => `${module}.${name}`);
  assert.deepEqual(names.sort(), ['host.fill_random', 'host.out_of_time']);
});

test('it gives the same bench signature as native code', async () => {
  const host = { fill_random: assert.fail, out_of_time: assert.fail };
  const code = readFileSync(join(build, 'tests/js/signature.wasm'));
  const { exports } = (await WebAssembly.instantiate(code, { host })).instance;
  const out = exports.malloc(8);
  assert.equal(exports.bench_signature(out), 0);
  const [signature] = new BigUint64Array(exports.memory.buffer, out, 1);
  const native = execFileSync(join(build, 'examples/cli/goraku'), ['bench', '--signature']);
  assert.equal(`signature ${signature.toString(16).padStart(16, '0')}\n`, String(native));
});

test('every function that has a signature is exported', () => {
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  for (const name of Object.keys(SIGNATURES)) assert.ok(exported.includes(`goraku_${name}`), name);
});

test('the module reaches all that C offers, but for batches', () => {
  const folder = join(root, 'bindings/js/src');
  const modules = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const source = modules.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
  const unreached = Object.keys(SIGNATURES).filter(
    (name) => !source.includes(`'${name}'`) && !name.endsWith('_free'),
  );
  // Other forms of calls that it does use, what glue.c calls, and control over allocation.
  assert.deepEqual(unreached.sort(), [
    'bot_choose',
    'rng_use_source',
    'solver_set_stop',
    'state_legal_moves',
    'state_reserve',
    'state_status',
    'state_to_move',
    'state_write',
    'view_legal_mask',
  ]);
});

test('the package has the version of the library', () => {
  const manifest = JSON.parse(readFileSync(join(root, 'bindings/js/package.json'), 'utf8'));
  assert.equal(manifest.version, version());
});
