library_sources += files(
  'bot.c',
  'games.c',
  'goita_bots.c',
  'random_bot.c',
  'solver.c',
  'yose_quick.c',
  'yose_strong.c',
)
