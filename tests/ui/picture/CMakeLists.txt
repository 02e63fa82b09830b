if(NOT TARGET wings_picture)
    return()
endif()

wings_tests(picture_tests . window_support wings_training_boards)
target_compile_definitions(picture_tests PRIVATE WINGS_CLI="$<TARGET_FILE:wingtutor-cli>")
add_dependencies(picture_tests wingtutor-cli)
