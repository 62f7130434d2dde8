project('caller', 'c')

goraku = dependency('goraku', fallback: 'goraku')
executable('caller', 'main.c', dependencies: goraku)
