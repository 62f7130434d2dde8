# Built from the sources, so that the policy too is compiled for this machine: a run takes minutes.
tune_args = cc.get_supported_arguments(
  '-ffast-math',
  meson.is_cross_build() ? [] : '-march=native',
)

tune = executable(
  'tune',
  'network.c',
  'tune.c',
  '../../lib/goita/ai/inputs.c',
  '../../lib/goita/ai/policy.c',
  c_args: tune_args,
  link_args: cc.get_supported_link_arguments('-ffast-math'),
  dependencies: [goraku_private_dep, cc.find_library('m', required: false)],
)

if not meson.is_cross_build() and host_machine.system() != 'windows'
  test(
    'tune',
    find_program('check'),
    args: [tune, files('../../lib/goita/ai/weights.c')],
    protocol: 'tap',
    timeout: 300,
  )
endif
