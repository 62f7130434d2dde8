public_includes = include_directories('.')
public_headers = files(
  'goraku/batch.h',
  'goraku/goita.h',
  'goraku/goraku.h',
  'goraku/search.h',
  'goraku/yose.h',
)
if installs_for_c
  install_headers(public_headers, subdir: 'goraku')
  install_data('../bindings/api.json', install_dir: get_option('datadir') / 'goraku')
endif
