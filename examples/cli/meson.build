# The program needs POSIX. Its signature needs only the library, so any platform can compute it.
signature_dep = declare_dependency(
  sources: files('signature.c'),
  include_directories: include_directories('.'),
)

if host_machine.system() in ['windows', 'wasi', 'emscripten']
  goraku_program = disabler()
  goraku_plain_program = disabler()
  cli_formats_dep = disabler()
  subdir_done()
endif

posix_dep = declare_dependency(
  include_directories: include_directories('.'),
  # macOS hides its count of processors from a program that asks for POSIX alone.
  compile_args: ['-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE'],
  dependencies: [dependency('threads'), cc.find_library('m', required: false)],
)
yaml_dep = dependency('yaml-0.1', required: get_option('kifu'))
iconv_dep = dependency('iconv', required: get_option('iconv'))

formats_sources = files(
  'formats/events.c',
  'formats/fault.c',
  'formats/json.c',
  'formats/kifu_recognise.c',
  'formats/language.c',
  'formats/match.c',
  'formats/text.c',
  'formats/utf8.c',
)
kifu_sources = files('formats/kifu_absent.c')
if yaml_dep.found()
  kifu_sources = files(
    'formats/kifu_log.c',
    'formats/kifu_moves.c',
    'formats/kifu_read.c',
    'formats/kifu_tidy.c',
    'formats/kifu_write.c',
    'formats/yaml_tree.c',
  )
endif

# The readers and writers, from memory to memory, as sources so that a fuzzer can instrument them.
cli_formats_dep = declare_dependency(
  sources: formats_sources + kifu_sources + files('formats/decode.c'),
  compile_args: iconv_dep.found() ? ['-DHAVE_ICONV'] : [],
  dependencies: [posix_dep, yaml_dep, iconv_dep],
)

program_sources = files(
  'arena/bot_report.c',
  'arena/card_counts.c',
  'arena/contest.c',
  'arena/deck_report.c',
  'arena/statistics.c',
  'arguments.c',
  'bots.c',
  'commands/arena.c',
  'commands/bench.c',
  'commands/convert.c',
  'commands/deck.c',
  'commands/help.c',
  'commands/hint.c',
  'commands/perft.c',
  'commands/play.c',
  'commands/review.c',
  'commands/show.c',
  'commands/solve.c',
  'games.c',
  'input.c',
  'main.c',
  'moves.c',
  'odds.c',
  'play/files.c',
  'play/goita_screen.c',
  'play/interruptions.c',
  'play/keyboard.c',
  'play/leave.c',
  'play/loop.c',
  'play/plain_screen.c',
  'play/requests.c',
  'play/save.c',
  'play/screen.c',
  'play/seats.c',
  'play/session.c',
  'play/turn.c',
  'play/typed_move.c',
  'play/yose_screen.c',
  'progress.c',
  'report.c',
  'review/judge.c',
  'review/verdicts.c',
  'rules.c',
  'source.c',
  'terminal.c',
)
goraku_program = executable(
  'goraku',
  program_sources,
  dependencies: [goraku_static_dep, cli_formats_dep, signature_dep],
  install: true,
)

# For the tests: the program as it comes out with neither libyaml nor iconv.
goraku_plain_program = executable(
  'goraku-plain',
  'formats/decode.c',
  'formats/kifu_absent.c',
  objects: goraku_program.extract_objects(program_sources + formats_sources),
  dependencies: [goraku_static_dep, posix_dep, signature_dep],
  build_by_default: false,
)
