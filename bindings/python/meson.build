# Only for a wheel: the package, with the library inside it under one plain name.
python = import('python').find_installation(pure: false)
package_dir = python.get_install_dir() / 'goraku'

python.install_sources(
  'goraku/__init__.py',
  'goraku/_abi.py',
  'goraku/_abi_bases.py',
  'goraku/_callbacks.py',
  'goraku/_calls.py',
  'goraku/_episode.py',
  'goraku/_library.py',
  'goraku/_picture.py',
  'goraku/_statistics.py',
  'goraku/arena.py',
  'goraku/belief.py',
  'goraku/errors.py',
  'goraku/games.py',
  'goraku/goita.py',
  'goraku/gymnasium.py',
  'goraku/layout.py',
  'goraku/pettingzoo.py',
  'goraku/position.py',
  'goraku/py.typed',
  'goraku/rng.py',
  'goraku/rules.py',
  'goraku/search.py',
  'goraku/state.py',
  'goraku/vector.py',
  'goraku/verdict.py',
  'goraku/yose.py',
  subdir: 'goraku',
)

shared_library(
  'goraku',
  objects: libgoraku.extract_all_objects(recursive: false),
  name_prefix: 'lib',
  link_args: library_link_args,
  install: true,
  install_dir: package_dir,
)
