add_library(common STATIC io/decode.cpp io/source.cpp text.cpp io/words.cpp io/file.cpp)
target_link_libraries(common PUBLIC settings)

add_library(common_cli STATIC toolkit/cli/arguments.cpp toolkit/cli/output.cpp toolkit/cli/program.cpp toolkit/cli/solve.cpp
            toolkit/os/system_$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp)
target_link_libraries(common_cli PUBLIC common Threads::Threads)
target_compile_definitions(common_cli PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 9)
  target_link_libraries(common_cli PUBLIC stdc++fs)
endif()

add_library(common_judge STATIC toolkit/judge/answer_reader.cpp toolkit/judge/check.cpp toolkit/judge/gen.cpp toolkit/grade/grade.cpp
            toolkit/judge/problem.cpp toolkit/grade/runner.cpp toolkit/grade/submission.cpp toolkit/judge/validate.cpp)
target_link_libraries(common_judge PUBLIC common_cli)

add_library(common_picture STATIC toolkit/picture/show.cpp toolkit/picture/svg.cpp)
target_link_libraries(common_picture PUBLIC common_cli)
