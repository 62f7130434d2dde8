model_sources = files(
  'compare.c',
  'compare_goita.c',
  'compare_yose.c',
  'goita_terms.c',
  'model/deck.c',
  'model/format_1.c',
  'model/goita.c',
  'model/read_amounts.c',
  'model/read_effects.c',
  'model/reader.c',
  'model/yose.c',
  'model/yose_amounts.c',
  'model/yose_cards.c',
  'model/yose_costs.c',
  'model/yose_effects.c',
  'model/yose_moves.c',
  'model/yose_rules.c',
  'model/yose_table.c',
)

engine = get_option('fuzz_engine').split()
models = static_library('models', model_sources, c_args: unguided, dependencies: harness_dep)

# An engine watches the library's comparisons, to copy what they want into its input. That helps
# where the input is text. Where it is a list of choices it is no help and takes most of the time,
# so those targets get a copy of the library that reports only which branches it took.
branches_only = []
if engine.length() > 0
  untraced = static_library(
    'goraku-untraced',
    library_sources,
    c_args: library_args + cc.get_supported_arguments(
      '-fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth',
    ),
    include_directories: [public_includes, private_includes],
  )
  branches_only = declare_dependency(link_whole: untraced)
endif

# Each is NAME.c, with its inputs in corpus/NAME.
targets = {
  'goita': branches_only,
  'yose': branches_only,
  'views': branches_only,
  'calls': [],
  'records': [],
  'decks': [],
}
if reads_kifu
  targets += {'kifu': cli_formats_dep}
endif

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

check_args = cc.get_supported_arguments(
  '-Wno-format-extra-args',
  '-Wno-gnu-zero-variadic-macro-arguments',
)

# Goita has so few cases that they need no fuzzer: all are tried.
if engine.length() == 0
  test(
    'proof',
    executable(
      'proof',
      'proof/cases.c',
      'proof/library.c',
      'proof/openings.c',
      '../unit/main.c',
      include_directories: '../unit',
      link_with: [models, support],
      dependencies: [check_dep, goraku_private_dep, harness_dep],
      c_args: check_args,
    ),
    suite: 'fuzz',
    protocol: 'tap',
    timeout: 600,
  )
  test(
    'seeded-decks',
    executable(
      'seeded-decks',
      'seeded_decks.c',
      '../unit/main.c',
      include_directories: '../unit',
      link_with: [models, support],
      dependencies: [check_dep, goraku_private_dep, harness_dep, reads_cases],
      c_args: check_args,
    ),
    suite: 'fuzz',
    protocol: 'tap',
    timeout: 300,
  )
endif
