# What find_package(goraku CONFIG) reads. Writing it needs no CMake.
fs = import('fs')

includedir_from_libdir = get_option('prefix') / get_option('includedir')
if not fs.is_absolute(get_option('libdir')) and not fs.is_absolute(get_option('includedir'))
  includedir_from_libdir = get_option('includedir')
  foreach folder : get_option('libdir').split('/')
    includedir_from_libdir = '..' / includedir_from_libdir
  endforeach
endif

foreach name : ['goraku-config.cmake', 'goraku-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    format: 'cmake@',
    configuration: {
      'INCLUDEDIR': includedir_from_libdir,
      'VERSION': meson.project_version(),
      'MAJOR': meson.project_version().split('.')[0],
      'POINTER_SIZE': cc.sizeof('void *'),
    },
    install_dir: get_option('libdir') / 'cmake/goraku',
  )
endforeach
