# These need `npm ci` in bindings/js, and Chromium on PATH or in CHROMIUM.
node = find_program('node')

# The program's own signature.c, linked to the very objects that goraku.wasm is made of.
signature_object = custom_target(
  input: meson.project_source_root() / 'examples/cli/signature.c',
  output: 'signature.o',
  depfile: 'signature.d',
  command: wasm_compile,
)
signature_wasm = custom_target(
  input: [wasm_objects, signature_object],
  output: 'signature.wasm',
  command: [wasm_link, '-Wl,--export=bench_signature'],
)

foreach name : ['wasm', 'play', 'front-end', 'memory', 'search', 'safety', 'docs', 'package', 'page']
  test(
    name,
    node,
    args: ['--expose-gc', '--test-reporter=tap', files(name + '.test.js')],
    env: {'GORAKU_BUILD': meson.project_build_root()},
    depends: [goraku_wasm, signature_wasm, goraku_program],
    # These two run ninja in this build, as a user's commands would.
    is_parallel: name not in ['package', 'page'],
    priority: name in ['package', 'page'] ? -1 : 0,
    suite: 'js',
    protocol: 'tap',
    timeout: 300,
  )
endforeach
