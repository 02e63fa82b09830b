cmake_minimum_required(VERSION 3.25)
project(WingTutor VERSION 1.1.0 DESCRIPTION "A tutor for Sudoku wings" LANGUAGES CXX)

option(WINGS_BUILD_PROGRAMS "Build the programs, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(WINGS_BUILD_TESTS "Build the tests, if their libraries are found" ${PROJECT_IS_TOP_LEVEL})
option(WINGS_PICTURES "Read pictures, if OpenCV is found" ON)
option(WINGS_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
set(WINGS_FUZZ_SECONDS 600 CACHE STRING "How long each libFuzzer target runs")
set(WINGS_SEED 1 CACHE STRING "The seed of the property tests")
option(WINGS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(WINGS_UNITY "Compile in a few large units, which takes far less time than file by file" ON)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)
if(WINGS_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
elseif(WINGS_SANITIZE)
    add_compile_options(-g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# Gives a target the project's settings and every source in the folders named, or below them.
# Sources are found, not listed, so that a new technique or test needs no change to the build.
# The folders of one call are compiled as one unit, unless a later call takes some of them.
function(wings_sources target)
    string(MAKE_C_IDENTIFIER "${target}_${ARGV1}" unit)
    foreach(folder IN LISTS ARGN)
        get_filename_component(folder ${folder} ABSOLUTE)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${WINGS_UNITY} UNITY_BUILD_MODE GROUP)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
            -Woverloaded-virtual -Wno-sign-conversion -Wno-missing-field-initializers
            # In a unit, g++ takes each source for a header.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    elseif(MSVC)
        target_compile_options(${target} PRIVATE /utf-8 /bigobj)
    endif()
    if(MINGW)
        # A unit has more sections than an ordinary object file of Windows can hold.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
endfunction()

# For code that spends its time in Qt or in the solver, where more optimising only slows the build.
function(wings_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endfunction()

if(WINGS_BUILD_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Sql Widgets PrintSupport)
    # Else moc waits for the libraries that its target links, and a core stands idle.
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
    set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
    # Parsing these takes most of the time of a build, so they are precompiled.
    set(wings_core_headers <algorithm> <chrono> <functional> <map> <memory> <optional> <ranges>
        <span> <variant> <vector> <QCoreApplication> <QDateTime> <QDir> <QFuture> <QJsonObject>
        <QRegularExpression> <QStringList>)
    set(wings_widget_headers ${wings_core_headers} <QApplication> <QBoxLayout> <QKeyEvent> <QLabel>
        <QPainter> <QPushButton> <QScrollArea> <QTimer> <QtConcurrentRun>)
endif()

add_subdirectory(core)
if(WINGS_BUILD_PROGRAMS)
    add_subdirectory(resources)
    add_subdirectory(ui)
    add_subdirectory(app)
    if(WINGS_BUILD_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(app/packaging)
endif()
