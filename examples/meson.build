subdir('cli')

small_examples = {}
foreach name : ['game', 'score_keeper', 'server']
  small_examples += {name: executable(name, name + '.c', dependencies: goraku_dep)}
endforeach
