add_program(tetris3d
  solver/replay.cpp
  formats/statement.cpp
  judge/check.cpp judge/families.cpp judge/problem.cpp judge/slips.cpp judge/validate.cpp
  picture/scene.cpp picture/svg.cpp picture/terminal.cpp
  verbs/gen.cpp verbs/show.cpp)
