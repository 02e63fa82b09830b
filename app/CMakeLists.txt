# The programs.
add_executable(wingtutor-cli)
wings_sources(wingtutor-cli cli)
target_include_directories(wingtutor-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(wingtutor-cli PRIVATE WINGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(wingtutor-cli PRIVATE wings::tutor)
