add_library(tetris3d_solver STATIC statement_format.cpp game/replay.cpp)
target_link_libraries(tetris3d_solver PUBLIC common)

add_program(tetris3d
  tools.cpp
  judge/check.cpp judge/families.cpp judge/problem.cpp judge/mistakes.cpp judge/validate.cpp
  picture/scene.cpp picture/svg.cpp picture/terminal.cpp
  verbs/gen.cpp verbs/show.cpp)
