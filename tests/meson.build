check_dep = dependency('check', required: get_option('tests'), disabler: true)

subdir('unit')
subdir('bench')
