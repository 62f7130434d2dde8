# Meson gives a build one target machine, so clang is called directly, on the library's own list.
# Goita's network has vector code for SIMD.
wasm_cc = [find_program('clang'), '--target=wasm32-wasi', '-msimd128', '-mbulk-memory']

wasm_compile = [
  wasm_cc,
  ['-std=c11', '-Wall', '-Wextra', '-Wconversion', get_option('werror') ? ['-Werror'] : []],
  ['-DGORAKU_BUILDING', '-fvisibility=hidden'],
  ['-I', meson.project_source_root() / 'include'],
  ['-I', meson.project_source_root() / 'lib'],
  ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
]

# With the stack first, an overflow traps. Below 2 GiB, a pointer is never a negative number.
wasm_link = [
  wasm_cc,
  '-nostartfiles',
  '-Wl,--no-entry,--export=malloc,--export=free,--strip-all,--compress-relocations',
  '-Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147418112',
  ['@INPUT@', '-o', '@OUTPUT@'],
]

wasm_objects = []
foreach source : library_sources + files('glue.c')
  # Numbered, since the games have files of the same names.
  name = '@0@-@1@'.format(import('fs').stem(source), wasm_objects.length())
  # Only the rules and the bots need speed, and the rest would be a larger download for it.
  folders = import('fs').parent(source).split('/')
  is_hot = 'rules' in folders or 'ai' in folders or 'core' in folders
  # Goita's bots loop over a few moves at a time, and clang's own vector code only slows that down.
  scalar = 'goita' in folders and 'ai' in folders ? ['-fno-vectorize', '-fno-slp-vectorize'] : []
  wasm_objects += custom_target(
    input: source,
    output: name + '.o',
    depfile: name + '.d',
    command: [wasm_compile, is_hot ? '-O2' : '-Oz', scalar],
  )
endforeach

# Beside the glue, only what abi.js lists is exported, so the linker drops the rest, such as batches.
wasm_exports = []
foreach line : import('fs').read('src/abi.js').split('\n')
  if line.contains(': [')
    wasm_exports += '-Wl,--export=goraku_' + line.split(':')[0].strip()
  endif
endforeach

goraku_wasm = custom_target(
  input: wasm_objects,
  output: 'goraku.wasm',
  command: [wasm_link, wasm_exports],
  build_by_default: true,
)
