; Syntax that came after C++17, and the later library. Compilers completed C++20's only with C++23.
[(concept_definition) (requires_clause) (requires_expression) "<=>" "consteval" "constinit"] @v2020
[(co_await_expression) (co_return_statement) (co_yield_statement)] @v2020
(parameter_declaration (placeholder_type_specifier) @v2020)
(for_range_loop initializer: (_) @v2020)
((field_identifier) @v2020 (#any-of? @v2020 "contains" "starts_with" "ends_with"))
((field_identifier) @v2023 (#match? @v2023 "^(append|assign|insert|prepend|push)_range$"))
((number_literal) @v2023 (#match? @v2023 "[zZ]"))
((namespace_identifier) @v2023 (#any-of? @v2023 "ranges" "views"))
((system_lib_string) @v2023
  (#any-of? @v2023
    "<bit>" "<compare>" "<concepts>" "<coroutine>" "<numbers>" "<ranges>" "<source_location>" "<span>"
    "<version>" "<format>" "<expected>" "<flat_map>" "<flat_set>" "<generator>" "<mdspan>" "<print>"
    "<spanstream>" "<stacktrace>" "<stdfloat>"))
