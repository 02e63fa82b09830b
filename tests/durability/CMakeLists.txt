add_executable(durability_driver)
wings_test_sources(durability_driver window driver)
target_link_libraries(durability_driver PRIVATE window_support end_on_assert)

wings_tests(durability_tests cases LONG window_support)
target_compile_definitions(durability_tests PRIVATE
    WINGS_DRIVER="$<TARGET_FILE:durability_driver>" WINGS_PROGRAM="$<TARGET_FILE:wingtutor>")
add_dependencies(durability_tests durability_driver wingtutor)
