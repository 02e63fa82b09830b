# Writes the course's prose as a C++ file that lupdate can read. It is never compiled.
#   cmake -DOUTPUT=lesson_texts.cpp -P core/tutor/course/lesson_texts.cmake
if(NOT OUTPUT)
    message(FATAL_ERROR "Name the file to write with -DOUTPUT=FILE")
endif()

file(GLOB_RECURSE scripts ${CMAKE_CURRENT_LIST_DIR}/../../../resources/lessons/*)
file(WRITE ${OUTPUT} "")
foreach(script IN LISTS scripts)
    file(READ ${script} text)
    string(REGEX REPLACE "\n *#[^\n]*" "" text "\n${text}")
    string(REGEX REPLACE " *\n    +" " " text "${text}")
    string(REGEX REPLACE "([\\\"])" "\\\\\\1" text "${text}")
    # Prose follows the first colon and space of its line. The other lines become empty.
    string(REGEX REPLACE "\n[^\n:]*: ([^\n]*)" "\n\tQT_TRANSLATE_NOOP(\"Lessons\", \"\\1\");"
        text "${text}")
    string(REGEX REPLACE "\n[^\t\n][^\n]*" "" text "${text}")
    cmake_path(GET script FILENAME name)
    file(APPEND ${OUTPUT} "// ${name}${text}\n")
endforeach()
