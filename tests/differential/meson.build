# goita-core comes from `npm ci` in tests/.
node = find_program('node', required: false)
if node.found() and import('fs').is_dir('../node_modules/goita-core')
  referee = executable('referee', 'referee.c', dependencies: goraku_static_dep)
  test(
    'goita-core',
    node,
    args: ['--test-reporter=tap', files('goita-core.test.js')],
    env: {'REFEREE': referee.full_path()},
    depends: referee,
    suite: 'differential',
    protocol: 'tap',
    timeout: 300,
  )
endif
