add_program(gridlock verbs/batch.cpp judge/check.cpp formats/statement.cpp verbs/gen.cpp judge/board_maker.cpp judge/problem.cpp formats/notation.cpp formats/puzzle_list.cpp
            solver/search.cpp verbs/show.cpp solver/slots.cpp verbs/solve.cpp judge/validate.cpp picture/story.cpp picture/svg.cpp picture/terminal.cpp)
