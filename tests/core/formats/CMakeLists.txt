wings_tests(formats_tests . wings::tutor GTest::gtest_main)
