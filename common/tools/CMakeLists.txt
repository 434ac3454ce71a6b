# Large inputs pass through these, so they are optimised more than the rest.
add_library(common_readers STATIC csv.cpp strings.cpp judge/answer_reader.cpp)
target_link_libraries(common_readers PUBLIC common)
optimize(common_readers -O2)

add_library(common_tools STATIC
  cli/arguments.cpp cli/program.cpp cli/table.cpp
  grade/options.cpp grade/printer.cpp grade/verb.cpp
  grade/class/attempt.cpp grade/class/attention.cpp grade/class/class_run.cpp grade/class/gradebook.cpp
  grade/class/grade_student.cpp grade/class/names.cpp grade/class/report.cpp grade/class/scores.cpp
  grade/class/sheet.cpp grade/class/sheet_record.cpp grade/class/students.cpp grade/class/verdicts.cpp
  grade/run/build.cpp grade/run/environment.cpp grade/run/hints.cpp grade/run/languages.cpp
  grade/run/precompiled_header.cpp grade/run/runner.cpp grade/run/sandbox.cpp
  grade/run/shrink.cpp grade/run/source_text.cpp grade/run/submission.cpp grade/run/work.cpp
  grade/tests/points.cpp grade/tests/results.cpp grade/tests/tests.cpp
  judge/check.cpp judge/gen.cpp judge/problem.cpp judge/validate.cpp
  os/confine.cpp os/process_${system}.cpp os/scratch.cpp os/machine_${system}.cpp
  picture/show.cpp picture/svg.cpp)
target_link_libraries(common_tools PUBLIC common_readers)
target_compile_definitions(common_tools PRIVATE PROJECT_VERSION="${PROJECT_VERSION}" PROGRAM_NAMES="${PROGRAM_NAMES}")
optimize(common_tools -Og)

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
