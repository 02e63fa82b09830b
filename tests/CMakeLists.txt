find_package(GTest QUIET)
find_package(rapidcheck QUIET)
find_package(Qt6 QUIET COMPONENTS Test)
if(NOT (GTest_FOUND AND rapidcheck_FOUND AND Qt6Test_FOUND))
    message(STATUS "Not building the tests: they need GoogleTest, RapidCheck and Qt Test")
    return()
endif()
include(GoogleTest)

# The tests' own code does little work, and optimising or instrumenting it would slow the build.
set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang>:-O0> $<$<BOOL:${WINGS_SANITIZE}>:-fno-sanitize=all>)

# The sanitizers look for faults of memory, which a few cases of a property show as well as many.
set(property_cases 100)
if(WINGS_SANITIZE)
    set(property_cases 20)
endif()

# Precompiles the headers that follow, for every test program that links with the library.
function(wings_test_headers target library)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    wings_sources(${target})
    target_link_libraries(${target} PRIVATE ${library} GTest::gmock rapidcheck)
    target_compile_options(${target} PRIVATE ${unoptimised})
    target_precompile_headers(${target} PRIVATE <gmock/gmock.h> ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()
wings_test_headers(core_test_headers wings::tutor ${wings_core_headers})
wings_test_headers(window_test_headers wings::ui ${wings_widget_headers})

add_library(end_on_assert OBJECT support/end_on_assert.cpp)
target_compile_options(end_on_assert PRIVATE ${unoptimised})
target_link_libraries(end_on_assert PRIVATE GTest::gtest)

# Builds a target of the tests from these folders, unoptimised and with the headers of `kind`, which
# is core or window.
function(wings_test_sources target kind)
    wings_sources(${target} ${ARGN})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE WINGS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE wings::tutor GTest::gmock rapidcheck)
    target_compile_options(${target} PRIVATE ${unoptimised})
    target_precompile_headers(${target} REUSE_FROM ${kind}_test_headers)
endfunction()

# A test program made of one folder's sources, linked with the libraries that follow.
# CTest starts those of a LONG one first, so that no core idles at the end.
function(wings_tests target folder)
    cmake_parse_arguments(PARSE_ARGV 2 is LONG "" "")
    add_executable(${target})
    if(window_support IN_LIST ARGN)
        wings_test_sources(${target} window ${folder})
    else()
        wings_test_sources(${target} core ${folder})
    endif()
    target_link_libraries(${target} PRIVATE ${is_UNPARSED_ARGUMENTS} end_on_assert rapidcheck_gtest)
    if(is_LONG)
        set(cost COST 100)
    endif()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=${WINGS_SEED} max_success=${property_cases}"
            TIMEOUT 900 ${cost})
endfunction()

# Each folder with a CMakeLists.txt of its own builds one program.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "/fixtures/")
list(REMOVE_ITEM suites ${CMAKE_CURRENT_LIST_FILE})
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
