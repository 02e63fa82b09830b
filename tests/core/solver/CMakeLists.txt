wings_tests(solver_tests . wings::solver GTest::gtest_main)
