# goraku.c lists the sources. They are compiled apart here, so that a static link takes only what
# it calls.
library_sources = []
foreach line : import('fs').read('goraku.c').split('\n')
  if line.startswith('#include "')
    library_sources += files(line.split('"')[1])
  endif
endforeach

private_includes = include_directories('.')
library_args = ['-DGORAKU_BUILDING'] + cc.get_supported_arguments('-fno-semantic-interposition')
if standalone and get_option('debug')
  library_args += '-DGRK_DEBUG'
endif

version_script = meson.current_source_dir() / 'goraku.map'
library_link_args = []
if host_machine.system() not in ['windows', 'cygwin', 'darwin']
  library_link_args += '-Wl,--version-script=' + version_script
endif

libgoraku = library(
  'goraku',
  library_sources,
  c_args: library_args,
  include_directories: [public_includes, private_includes],
  gnu_symbol_visibility: 'hidden',
  link_args: library_link_args,
  link_depends: version_script,
  version: meson.project_version(),
  soversion: '1',
  install: installs_for_c,
)

goraku_dep = declare_dependency(link_with: libgoraku, include_directories: public_includes)
meson.override_dependency('goraku', goraku_dep)

# The same objects linked in, for programs that run from anywhere and tests that look inside.
goraku_static = static_library('goraku-objects', objects: libgoraku.extract_all_objects(recursive: false))
goraku_static_dep = declare_dependency(link_with: goraku_static, include_directories: public_includes)
goraku_private_dep = declare_dependency(
  dependencies: goraku_static_dep,
  include_directories: private_includes,
)

if installs_for_c
  import('pkgconfig').generate(libgoraku, description: 'Rules engine for Goita and Yose')
endif
