add_program(tetris3d judge/check.cpp formats/statement.cpp judge/families.cpp judge/problem.cpp solver/replay.cpp verbs/show.cpp judge/validate.cpp picture/scene.cpp
            picture/svg.cpp picture/terminal.cpp)
