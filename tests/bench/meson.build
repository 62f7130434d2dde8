executable('solve', 'solve.c', dependencies: goraku_dep)
executable('speed', 'speed.c', dependencies: goraku_dep)
executable('strong', 'strong.c', dependencies: goraku_dep)
executable('sure', 'sure.c', dependencies: goraku_dep)
if reads_kifu
  executable('read', 'read.c', dependencies: [harness_dep, cli_formats_dep])
endif
executable('network', 'network.c', dependencies: goraku_private_dep)

# The rest share the program's confidence intervals.
if not is_variable('intervals_dep')
  subdir_done()
endif
executable('yose', 'yose.c', dependencies: [goraku_dep, intervals_dep])
executable('calibration', 'calibration.c', dependencies: [goraku_dep, intervals_dep])
if host_machine.system() != 'windows'
  executable(
    'versus',
    'versus.c',
    include_directories: public_includes,
    dependencies: [dependency('dl'), intervals_dep],
  )
endif
