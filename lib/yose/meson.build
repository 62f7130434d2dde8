library_sources += files(
  'card_text.c',
  'chance.c',
  'deck.c',
  'deck_lists.c',
  'deck_reader.c',
  'draw_json.c',
  'draw_text.c',
  'game.c',
  'solver/horizon.c',
  'legal.c',
  'needs.c',
  'notation.c',
  'observe.c',
  'play.c',
  'policy.c',
  'position.c',
  'rules.c',
  'sample.c',
  'solver/solver.c',
  'tell.c',
)

# The deck file becomes a C string without running any program, so cross builds need nothing more.
edo_1 = import('fs').read('edo-1.ini').replace('\r', '').replace('"', '\\"').replace('\n', '\\n')
configure_file(
  input: 'built_in_decks.h.in',
  output: 'built_in_decks.h',
  configuration: {'EDO_1': edo_1},
)
