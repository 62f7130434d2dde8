// Reads the C headers into the form of bindings/js/src/signatures.js.
import { readFileSync, readdirSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const paths = readdirSync(new URL('include/goraku', root)).map((name) => `include/goraku/${name}`);
export const source = [...paths, 'bindings/js/glue.c']
  .map((path) => readFileSync(new URL(path, root), 'utf8'))
  .join('\n');

const TYPES = [
  [/\*\*/, 'new'],
  [/goraku_allocator/, 'allocator'],
  [/goraku_error/, 'error'],
  [/^const goraku_view \*/, 'position'],
  [/goraku_(rules|state|view|solver|bot) \*/, (match) => match[1]],
  [/^const char \*(record|deck|text)$/, (_, whole) => (/length/.test(whole) ? 'buffer' : 'string')],
  [/^const char \*/, 'string'],
  [/[*[]/, 'buffer'],
  [/^uint64_t/, 'uint64'],
  [/^size_t/, 'size'],
  [/^int32_t/, 'int'],
];

function typeOf(parameter, whole) {
  for (const [pattern, type] of TYPES) {
    const match = pattern.exec(parameter);
    if (match) return typeof type === 'string' ? type : type(match, whole);
  }
  return parameter;
}

export const declared = Object.fromEntries(
  [...source.matchAll(/^GORAKU_API [^(]*\bgoraku_(\w+)\(([^)]*)\);/gm)].map(([, name, whole]) => [
    name,
    whole === 'void' ? [] : whole.split(',').map((part) => typeOf(part.trim(), whole)),
  ]),
);
