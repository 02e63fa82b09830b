wings_tests(monkey_tests . LONG window_support)
