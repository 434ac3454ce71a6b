add_program(tetris3d
  SOLVER
  game/replay.cpp
  formats/statement.cpp
  TOOLS
  judge/check.cpp judge/families.cpp judge/problem.cpp judge/mistakes.cpp judge/validate.cpp
  picture/scene.cpp picture/svg.cpp picture/terminal.cpp
  verbs/gen.cpp verbs/show.cpp)
