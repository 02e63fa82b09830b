if(NOT TARGET wings_picture)
    return()
endif()

# Not run by CTest: `./run screenshots` runs it, to remake the pictures in docs/images.
add_executable(screenshots EXCLUDE_FROM_ALL)
wings_test_sources(screenshots window .)
target_link_libraries(screenshots PRIVATE window_support wings_training_boards)
