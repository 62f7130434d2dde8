executable('solve', 'solve.c', dependencies: goraku_dep)
executable('speed', 'speed.c', dependencies: goraku_dep)
