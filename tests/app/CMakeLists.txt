wings_tests(cli_tests . Qt6::Core wings::solver GTest::gtest_main)
target_compile_definitions(cli_tests PRIVATE WINGS_CLI="$<TARGET_FILE:wingtutor-cli>")
add_dependencies(cli_tests wingtutor-cli)
