wings_tests(progress_page_tests . window_support)
