wings_tests(practice_tests . window_support)
