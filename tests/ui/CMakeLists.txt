ramify_test(test_document test_document.cpp LIBRARIES ramify_ui)
ramify_test(test_jobs test_jobs.cpp LIBRARIES ramify_ui)
ramify_test(test_window test_window.cpp user.cpp LIBRARIES ramify_ui)
set_tests_properties(test_window PROPERTIES RUN_SERIAL ON) # It needs the keyboard's focus to itself.
