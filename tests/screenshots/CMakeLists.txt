# Not run by CTest: `./run screenshots` runs it, to remake the pictures in docs/images.
add_executable(screenshots EXCLUDE_FROM_ALL)
wings_sources(screenshots .)
target_compile_definitions(screenshots PRIVATE WINGS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(screenshots PRIVATE window_support wings_training_boards)
