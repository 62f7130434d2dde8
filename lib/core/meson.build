library_sources += files(
  'bits.c',
  'errors.c',
  'events.c',
  'history.c',
  'language.c',
  'memory.c',
  'random.c',
  'refuse.c',
  'scan.c',
  'solving.c',
  'unicode.c',
  'writer.c',
)
