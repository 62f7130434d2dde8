cli_python = import('python').find_installation(
  import('fs').exists('/usr/bin/python3') ? '/usr/bin/python3' : 'python3',
  modules: ['pytest', 'pexpect', 'yaml'],
  required: false,
  disabler: true,
)

if not (is_variable('yaml_dep') and yaml_dep.found() and iconv_dep.found())
  subdir_done()
endif

test(
  'cli',
  cli_python,
  args: [
    ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider'],
    '--junitxml=' + meson.project_build_root() / 'meson-logs/junit-cli.xml',
    meson.current_source_dir(),
  ],
  env: {
    'GORAKU': goraku_program.full_path(),
    'GORAKU_PLAIN': goraku_plain_program.full_path(),
  },
  depends: [goraku_program, goraku_plain_program],
  suite: 'cli',
  timeout: 600,
)
