# Debian's interpreter first, since its packages are the ones that tests/run installs.
pytest_python = disabler()
foreach name : ['/usr/bin/python3', 'python3']
  if not pytest_python.found()
    pytest_python = import('python').find_installation(
      name,
      modules: ['hypothesis', 'pytest'],
      required: false,
    )
  endif
endforeach

# An interpreter cannot load a library that is static, foreign or built with a sanitizer.
loadable = (
  get_option('default_library') != 'static'
  and get_option('b_sanitize') == 'none'
  and not meson.is_cross_build()
)
if pytest_python.found() and loadable
  test(
    'python',
    pytest_python,
    args: [
      '-m', 'pytest', '-q',
      '--junitxml=' + meson.project_build_root() / 'meson-logs' / 'junit-python.xml',
    ],
    env: {'GORAKU_LIBRARY': libgoraku.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: libgoraku,
    workdir: meson.project_source_root(),
    suite: 'python',
    timeout: 600,
  )
endif
