executable('solve', 'solve.c', dependencies: goraku_dep)
executable('speed', 'speed.c', dependencies: goraku_dep)
if reads_kifu
  executable('read', 'read.c', dependencies: [harness_dep, cli_formats_dep])
endif
executable('yose', 'yose.c', dependencies: [goraku_dep, cc.find_library('m', required: false)])
executable('network', 'network.c', dependencies: goraku_private_dep)
executable('calibration', 'calibration.c', dependencies: [goraku_dep, cc.find_library('m', required: false)])
if host_machine.system() != 'windows'
  executable(
    'versus',
    'versus.c',
    include_directories: public_includes,
    dependencies: [dependency('dl'), cc.find_library('m', required: false)],
  )
endif
