add_program(gridlock
  solver/search.cpp solver/slots.cpp
  formats/notation.cpp formats/puzzle_list.cpp formats/statement.cpp
  judge/board_maker.cpp judge/check.cpp judge/families.cpp judge/problem.cpp judge/validate.cpp
  picture/story.cpp picture/svg.cpp picture/terminal.cpp
  verbs/batch.cpp verbs/gen.cpp verbs/show.cpp verbs/solve.cpp)
