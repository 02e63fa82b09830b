find_package(benchmark QUIET)
if(benchmark_FOUND)
    # Two programs to start and time: Qt's emptiest window, and ours.
    add_executable(bare_window)
    wings_sources(bare_window bare)
    target_include_directories(bare_window PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(bare_window PRIVATE Qt6::Widgets)

    add_executable(tutor_window)
    wings_sources(tutor_window tutor)
    target_link_libraries(tutor_window PRIVATE wings::ui)

    add_executable(window_bench)
    wings_sources(window_bench cases)
    target_link_libraries(window_bench PRIVATE wings::ui benchmark::benchmark)
    add_dependencies(window_bench bare_window tutor_window)
endif()
