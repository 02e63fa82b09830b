wings_tests(learn_tests . window_support)
