public_includes = include_directories('.')
public_headers = files(
  'goraku/goita.h',
  'goraku/goraku.h',
  'goraku/search.h',
  'goraku/yose.h',
)
install_headers(public_headers, subdir: 'goraku')
