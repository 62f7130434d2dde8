library_sources += files(
  'deal.c',
  'draw.c',
  'game.c',
  'match.c',
  'notation_read.c',
  'notation_write.c',
  'playout.c',
  'view.c',
  'words.c',
)
