# Shared by the fuzzers, the conformance and robustness suites, and the reading benchmark.
harness_sources = files(
  'arguments.c',
  'calls.c',
  'choices.c',
  'decks/amounts.c',
  'decks/cards.c',
  'decks/deck.c',
  'decks/draft.c',
  'decks/effects.c',
  'decks/format_1.c',
  'decks/format_2.c',
  'games.c',
  'heap.c',
  'promises.c',
  'prose.c',
  'require.c',
  'scene.c',
)

# A fuzzer should be guided by what it reaches in the library, not in the tests.
unguided = get_option('fuzz_engine') == '' ? [] : ['-fno-sanitize=fuzzer-no-link']

harness_includes = include_directories('.')
harness_args = '-DPUBLIC_HEADERS="@0@"'.format(meson.project_source_root() / 'include/goraku')
harness_dep = declare_dependency(
  link_with: static_library(
    'harness',
    harness_sources,
    c_args: unguided,
    dependencies: goraku_static_dep,
    override_options: 'optimization=1',
  ),
  dependencies: goraku_static_dep,
  include_directories: harness_includes,
  compile_args: harness_args,
)

# Whether the program was built with every reader, so that its formats can be fuzzed and measured.
reads_kifu = (
  is_variable('yaml_dep')
  and get_variable('yaml_dep').found()
  and get_variable('iconv_dep').found()
)

# A test that adds one of these gets a copy of the library built with that sanitizer.
sanitized = {}
foreach name, kinds : {'address': 'address,undefined', 'thread': 'thread'}
  sanitized += {name: []}
  if get_option('sanitized_tests')
    flags = ['-fsanitize=' + kinds, '-fno-sanitize-recover=all']
    copy = static_library(
      'goraku-' + name,
      library_sources,
      c_args: library_args + flags + ['-g1', '-DGRK_DEBUG'],
      include_directories: [public_includes, private_includes],
      override_options: 'optimization=0',
    )
    sanitized += {name: declare_dependency(link_whole: copy, compile_args: flags, link_args: flags)}
  endif
endforeach

# tests/platforms builds this for each platform. Here it is only kept compiling.
if is_variable('signature_dep')
  executable('print-signature', 'print_signature.c', dependencies: [signature_dep, goraku_dep])
endif
