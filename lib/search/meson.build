library_sources += files(
  'players.c',
  'random_bot.c',
  'solver.c',
)
