find_package(GTest QUIET)
find_package(rapidcheck QUIET)
find_package(Qt6 QUIET COMPONENTS Test)
if(NOT (GTest_FOUND AND rapidcheck_FOUND AND Qt6Test_FOUND))
    message(STATUS "Not building the tests: they need GoogleTest, RapidCheck and Qt Test")
    return()
endif()
include(GoogleTest)

# A test program made of one folder's sources, linked with the libraries that follow.
function(wings_tests target folder)
    add_executable(${target})
    wings_sources(${target} ${folder})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE WINGS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock rapidcheck rapidcheck_gtest)
    # The tests' own code does little work, and optimising it would double the time of a build.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 900)
endfunction()

# Each folder with a CMakeLists.txt of its own builds one program.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "/fixtures/")
list(REMOVE_ITEM suites ${CMAKE_CURRENT_LIST_FILE})
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
