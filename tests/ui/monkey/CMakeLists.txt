wings_tests(monkey_tests . window_support)
