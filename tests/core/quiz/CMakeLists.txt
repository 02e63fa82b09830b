wings_tests(quiz_tests . wings::tutor GTest::gtest_main)
