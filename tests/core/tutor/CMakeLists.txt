wings_tests(tutor_tests . wings::tutor GTest::gtest_main)
