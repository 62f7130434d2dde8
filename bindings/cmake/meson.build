# What find_package(goraku CONFIG) reads. Writing it needs no CMake.
fs = import('fs')

from_libdir = {}
foreach name : ['includedir', 'bindir']
  path = get_option('prefix') / get_option(name)
  if not fs.is_absolute(get_option('libdir')) and not fs.is_absolute(get_option(name))
    path = get_option(name)
    foreach folder : get_option('libdir').split('/')
      path = '..' / path
    endforeach
  endif
  from_libdir += {name: path}
endforeach

shared_file = 'libgoraku.so.' + meson.project_version()
if get_option('default_library') != 'static'
  shared_file = fs.name(libgoraku.full_path())
endif
if shared_file.endswith('.dll')
  shared_file = from_libdir['bindir'] / shared_file
endif

foreach name : ['goraku-config.cmake', 'goraku-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    format: 'cmake@',
    configuration: {
      'INCLUDEDIR': from_libdir['includedir'],
      'SHARED_LIBRARY': shared_file,
      'IMPLIB': cc.get_argument_syntax() == 'msvc' ? 'goraku.lib' : 'libgoraku.dll.a',
      'VERSION': meson.project_version(),
      'MAJOR': meson.project_version().split('.')[0],
      'POINTER_SIZE': cc.sizeof('void *'),
    },
    install_dir: get_option('libdir') / 'cmake/goraku',
  )
endforeach
