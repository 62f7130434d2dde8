library_sources += files(
  'deal.c',
  'draw.c',
  'game.c',
  'goal.c',
  'match.c',
  'notation_read.c',
  'notation_write.c',
  'playout.c',
  'solver.c',
  'view.c',
  'words.c',
)
