# Each NAME_fuzz.cpp is a libFuzzer target. It starts from the folder in NAME_seeds, and from
# inputs/NAME, which keeps the inputs that have shown a fault. Without WINGS_FUZZ it is an ordinary
# test, which replays those two folders.
set(formats_seeds ${PROJECT_SOURCE_DIR}/tests/core/formats/samples)
set(lesson_seeds ${PROJECT_SOURCE_DIR}/resources/lessons)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
if(WINGS_FUZZ)
    add_custom_target(fuzzers)
endif()
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM target)
    string(REGEX REPLACE "_fuzz$" "" name ${target})
    file(GLOB kept CONFIGURE_DEPENDS inputs/${name})

    add_executable(${target} ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${target})
    target_link_libraries(${target} PRIVATE wings::tutor)
    if(WINGS_FUZZ)
        wings_sources(${target})
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers ${target})
        file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
        set(options -max_total_time=${WINGS_FUZZ_SECONDS} -max_len=8192 -timeout=5 -verbosity=0
            -print_final_stats=1 -artifact_prefix=${PROJECT_BINARY_DIR}/${name}- ${name})
    else()
        wings_test_sources(${target} core replay)
    endif()
    add_test(NAME Fuzz.${name} COMMAND ${target} ${options} ${${name}_seeds} ${kept})
endforeach()
