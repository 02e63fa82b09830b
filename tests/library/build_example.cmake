cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Saves the manual's block of this language that mentions `word`.
function(extract language word name)
    if(NOT manual MATCHES "```${language}\n([^`]*${word}[^`]*)```")
        message(FATAL_ERROR "The manual has no ${language} block with ${word}")
    endif()
    file(WRITE ${SCRATCH}/${name} "${CMAKE_MATCH_1}")
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
file(READ ${SOURCE}/docs/library.md manual)
extract(cpp main main.cpp)
extract(cmake ${WAY} CMakeLists.txt)

if(WAY STREQUAL find_package)
    run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${SCRATCH}/prefix)
    # The installed library needs whatever it was compiled with, such as a sanitizer.
    set(options -DCMAKE_PREFIX_PATH=${SCRATCH}/prefix -DCMAKE_CXX_FLAGS=${FLAGS})
else()
    set(options -DFETCHCONTENT_SOURCE_DIR_WINGS=${SOURCE})
endif()
run(${CMAKE_COMMAND} -S ${SCRATCH} -B ${SCRATCH}/build -G ${GENERATOR} --no-warn-unused-cli
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON ${options})
run(${CMAKE_COMMAND} --build ${SCRATCH}/build)

execute_process(COMMAND ${SCRATCH}/build/example OUTPUT_VARIABLE printed
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(FIND "${manual}" "It prints `${printed}`." promised)
if(promised EQUAL -1)
    message(FATAL_ERROR "The example prints \"${printed}\", which is not what the manual says")
endif()
