# The programs.
add_executable(wingtutor-cli)
wings_sources(wingtutor-cli cli)
target_include_directories(wingtutor-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wingtutor-cli PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(wingtutor-cli PRIVATE wings::tutor)

add_executable(wingtutor WIN32)
wings_sources(wingtutor window)
target_compile_definitions(wingtutor PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(wingtutor PRIVATE wings::ui)
