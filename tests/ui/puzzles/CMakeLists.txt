wings_tests(puzzles_page_tests . window_support)
