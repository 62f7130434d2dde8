project(
  'goraku',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3', 'default_library=both'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# A project that embeds us wants the library alone.
standalone = not meson.is_subproject()
# A wheel holds the Python package alone, with the library inside it.
installs_for_c = not get_option('wheel')

subdir('include')
subdir('lib')
if installs_for_c
  subdir('bindings/cmake')
endif
if get_option('wasm')
  subdir('bindings/js')
endif
if get_option('wheel')
  subdir('bindings/python')
endif
if get_option('programs').disable_auto_if(not standalone).allowed()
  subdir('examples')
endif
if get_option('tests').disable_auto_if(not standalone).allowed()
  subdir('tests')
endif
