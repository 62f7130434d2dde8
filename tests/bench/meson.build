executable('solve', 'solve.c', dependencies: goraku_dep)
