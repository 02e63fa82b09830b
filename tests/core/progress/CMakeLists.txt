wings_tests(progress_tests . wings::tutor GTest::gtest_main)
