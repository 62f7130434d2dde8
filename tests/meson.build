check_dep = dependency('check', required: get_option('tests'), disabler: true)

subdir('harness')
subdir('unit')
subdir('cli')
if get_option('wasm')
  subdir('js')
endif
subdir('bench')
subdir('differential')
subdir('install')
subdir('python')
subdir('fuzz')
subdir('tune')
