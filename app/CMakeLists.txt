# The programs.
add_executable(wingtutor-cli)
wings_sources(wingtutor-cli cli)
target_include_directories(wingtutor-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wingtutor-cli PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(wingtutor-cli PRIVATE wings::tutor)

# A library of its own, so that the benchmark of the start can time this very main().
add_library(wingtutor_main OBJECT)
wings_sources(wingtutor_main window)
target_compile_definitions(wingtutor_main PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(wingtutor_main PRIVATE wings::ui)

add_executable(wingtutor WIN32)
target_link_libraries(wingtutor PRIVATE wingtutor_main wings::ui)
