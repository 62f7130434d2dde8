# Sums keep the order in which they are written, so that a seed gives the same weights however the
# code is inlined. Linking with -ffast-math only flushes the tiniest numbers to zero.
tune_args = cc.get_supported_arguments(
  '-ffinite-math-only',
  '-ffp-contract=fast',
  '-fno-math-errno',
  '-fno-signed-zeros',
  '-fno-trapping-math',
  meson.is_cross_build() ? [] : '-march=native',
)

tune = executable(
  'tune',
  'learner.c',
  'matrix.c',
  'optimiser.c',
  'self_play.c',
  'tune.c',
  'weights_file.c',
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
