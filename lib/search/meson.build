library_sources += files(
  'goita_bots.c',
  'players.c',
  'random_bot.c',
  'solver.c',
  'yose_quick.c',
  'yose_strong.c',
)
