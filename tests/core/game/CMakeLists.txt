wings_tests(game_tests . wings::tutor GTest::gtest_main)
