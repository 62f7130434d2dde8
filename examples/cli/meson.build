# The program needs POSIX. Its signature needs only the library, so any platform can compute it.
signature_dep = declare_dependency(
  sources: files('signature.c'),
  include_directories: include_directories('.'),
)

# The benchmarks give the same intervals as the arena.
intervals_dep = declare_dependency(
  sources: files('intervals.c'),
  include_directories: include_directories('.'),
  dependencies: cc.find_library('m', required: false),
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

formats_sources = files('formats/messages.c', 'formats/text.c')
kifu_sources = files(
  'formats/kifu_read.c',
  'formats/kifu_tidy.c',
  'formats/kifu_write.c',
  'formats/yaml_tree.c',
)

# The readers and writers, from memory to memory, as sources so that a fuzzer can instrument them.
cli_formats_dep = declare_dependency(
  sources: [formats_sources, files('formats/match.c'), yaml_dep.found() ? kifu_sources : []],
  compile_args: yaml_dep.found() ? ['-DHAVE_YAML'] : [],
  dependencies: [posix_dep, yaml_dep],
)

program_sources = files(
  'advice.c',
  'arguments.c',
  'bots.c',
  'commands/arena.c',
  'commands/bench.c',
  'commands/contest.c',
  'commands/convert.c',
  'commands/deck.c',
  'commands/hint.c',
  'commands/perft.c',
  'commands/puzzle.c',
  'commands/review.c',
  'commands/show.c',
  'commands/solve.c',
  'games.c',
  'json.c',
  'main.c',
  'play/files.c',
  'play/goita_screen.c',
  'play/keyboard.c',
  'play/play.c',
  'play/save.c',
  'play/screen.c',
  'play/turn.c',
  'play/yose_screen.c',
  'report.c',
  'terminal.c',
)
program_deps = [goraku_static_dep, posix_dep, signature_dep, intervals_dep]
goraku_program = executable(
  'goraku',
  [program_sources, 'input.c'],
  c_args: iconv_dep.found() ? ['-DHAVE_ICONV'] : [],
  dependencies: [program_deps, cli_formats_dep, iconv_dep],
  install: true,
)

# For the tests: the program as it comes out with neither libyaml nor iconv.
goraku_plain_program = executable(
  'goraku-plain',
  ['input.c', 'formats/match.c'],
  objects: goraku_program.extract_objects(program_sources + formats_sources),
  dependencies: program_deps,
  build_by_default: false,
)
