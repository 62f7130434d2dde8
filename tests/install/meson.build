# These build their own copy of the library, and read it with GNU binutils.
python_with_pytest = import('python').find_installation(
  '/usr/bin/python3',
  modules: ['pytest'],
  required: false,
)
has_tools = python_with_pytest.found() and host_machine.system() == 'linux'
foreach tool : ['c++', 'pkg-config', 'nm', 'readelf', 'size']
  has_tools = has_tools and find_program(tool, required: false).found()
endforeach

if has_tools and not meson.is_cross_build()
  test(
    'install',
    python_with_pytest,
    args: [
      '-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider',
      '--junitxml=' + meson.global_build_root() / 'meson-logs/junit-install.xml',
      meson.current_source_dir(),
    ],
    suite: 'install',
    priority: 1, # the longest, so it starts first
    timeout: 600,
  )
endif
