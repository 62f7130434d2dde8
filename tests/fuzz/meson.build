model_sources = files(
  'compare.c',
  'compare_goita.c',
  'compare_yose.c',
  'model/deck.c',
  'model/goita.c',
  'model/yose.c',
)

# Each is NAME.c, with its inputs in corpus/NAME.
targets = {'goita': [], 'yose': [], 'calls': [], 'records': [], 'decks': []}
if reads_kifu
  targets += {'kifu': cli_formats_dep}
endif

engine = get_option('fuzz_engine').split()
models = static_library('models', model_sources, c_args: unguided, dependencies: harness_dep)

foreach name, extra : targets
  target = executable(
    'fuzz-' + name,
    name + '.c',
    engine.length() > 0 ? [] : 'replay.c',
    link_with: models,
    link_args: engine,
    dependencies: [harness_dep, sanitized['address'], extra],
  )
  if engine.length() == 0
    test(
      'corpus-' + name,
      target,
      args: meson.current_source_dir() / 'corpus' / name / '*',
      suite: 'fuzz',
      protocol: 'tap',
      timeout: 300,
    )
  endif
endforeach
