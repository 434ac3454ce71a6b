set(system $<IF:$<BOOL:${WIN32}>,windows,posix>)
add_library(toolkit STATIC
  cli/arguments.cpp cli/output.cpp cli/program.cpp cli/solve.cpp cli/table.cpp
  grade/attempt.cpp grade/attention.cpp grade/build.cpp grade/class_run.cpp grade/gradebook.cpp grade/hints.cpp
  grade/languages.cpp grade/options.cpp grade/points.cpp grade/printer.cpp grade/report.cpp grade/results.cpp
  grade/runner.cpp grade/sheet.cpp grade/shrink.cpp grade/source_text.cpp grade/student_job.cpp grade/students.cpp
  grade/tests.cpp grade/verb.cpp
  judge/answer_reader.cpp judge/check.cpp judge/gen.cpp judge/problem.cpp judge/validate.cpp
  os/process_${system}.cpp os/scratch.cpp os/system_${system}.cpp
  picture/show.cpp picture/svg.cpp)
target_link_libraries(toolkit PUBLIC common Threads::Threads)
target_compile_definitions(toolkit PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")
optimize_lightly(toolkit)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 9)
  target_link_libraries(toolkit PUBLIC stdc++fs)
endif()

add_custom_target(bundle COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/bundle
                  -P ${CMAKE_CURRENT_SOURCE_DIR}/judge/bundle.cmake VERBATIM)

find_program(PYTHON NAMES python3 python)
if(PYTHON)
  add_custom_target(packages COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/packages/build.py
                    ${PROJECT_BINARY_DIR}/bundle ${PROJECT_BINARY_DIR}/packages VERBATIM)
else()
  add_custom_target(packages COMMAND ${CMAKE_COMMAND} -E echo "the packages need python3; install it, and run cmake again"
                    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
endif()
add_dependencies(packages bundle)
