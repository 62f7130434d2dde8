// Runs each ```js block of the manual by itself. A line `EXPRESSION; // => VALUE` is an assertion.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { init } from '../../bindings/js/src/index.js';
import { root, wasm } from './support.js';

await init(wasm);

const module = new URL('../../bindings/js/src/index.js', import.meta.url);
const manual = readFileSync(join(root, 'docs/javascript.md'), 'utf8');
const blocks = [...manual.matchAll(/^```js\n(.*?)^```/gms)];
assert.ok(blocks.length > 0);

for (const { 1: block, index } of blocks) {
  test(`the example at line ${manual.slice(0, index).split('\n').length} runs`, async () => {
    const code = block
      .replace("'goraku'", `'${module}'`)
      .replace(/^(.*); \/\/ => (.*)$/gm, 'assert.deepEqual($1, $2);');
    const prelude = "import assert from 'node:assert/strict'; const console = { log() {} };";
    await import(`data:text/javascript,${encodeURIComponent(prelude + code)}`);
  });
}
