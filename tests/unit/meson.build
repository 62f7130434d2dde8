support = static_library(
  'support',
  'goita_census.c',
  'support.c',
  'yose_stage.c',
  'yose_support.c',
  dependencies: [check_dep, goraku_private_dep, harness_dep],
)

# Each is NAME.c, with a `Suite *test_suite(void)`.
suites = [
  'bots',
  'review',
  'goita_beliefs',
  'goita_bots',
  'goita_network',
  'goita_sample',
  'goita_solver',
  'solver',
  'records',
  'goita_views',
  'goita_play',
  'goita_match',
  'goita_house',
  'goita_lanes',
  'goita_sure',
  'core',
  'front_end',
  'batch',
  'observations',
  'conformance',
  'edges',
  'robustness',
  'stack',
  'threads',
  'twins',
  'yose_bots',
  'yose_card_text',
  'yose_cards',
  'yose_chance',
  'yose_choices',
  'yose_deck',
  'yose_formats',
  'yose_language',
  'yose_mistakes',
  'yose_needs',
  'yose_play',
  'yose_search',
  'yose_words',
  'yose_budgets',
  'yose_misleading',
]

reads_cases = declare_dependency(
  compile_args: '-DTEST_CASES="@0@"'.format(meson.project_source_root() / 'tests/cases'),
)

extras = {
  'robustness': sanitized['address'],
  'stack': dependency('threads'),
  'threads': [sanitized['thread'], dependency('threads')],
}

foreach name : suites
  test(
    name,
    executable(
      name,
      name + '.c',
      'main.c',
      link_with: support,
      dependencies: [check_dep, goraku_private_dep, harness_dep, reads_cases, extras.get(name, [])],
      # Check's own macros need these.
      c_args: cc.get_supported_arguments(
        '-Wno-format-extra-args',
        '-Wno-gnu-zero-variadic-macro-arguments',
      ),
    ),
    suite: name == 'threads' ? 'threads' : 'unit',
    protocol: 'tap',
    timeout: 300,
  )
endforeach
