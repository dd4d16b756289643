; Syntax that came after Java 8.
(resource . [(identifier) (field_access)] .) @v9
(interface_body (method_declaration (modifiers "private") @v9))
(object_creation_expression (generic_type (type_arguments "<" . ">") @v9) (class_body))
((type_identifier) @v10 (#eq? @v10 "var"))
[(switch_rule) (yield_statement)] @v14
(switch_label ",") @v14
(_ value: (switch_expression) @v14)
(return_statement (switch_expression) @v14)
(string_literal (multiline_string_fragment)) @v15
(record_declaration) @v16
(instanceof_expression name: (_)) @v16
(block [(enum_declaration) (interface_declaration)] @v16)
(class_body (class_declaration (class_body (_ (modifiers "static") @v16))))
(modifiers ["sealed" "non-sealed"] @v17)
(permits) @v17
[(record_pattern) (pattern) (guard)] @v21
(switch_label (null_literal)) @v21
(underscore_pattern) @v22
((identifier) @v22 (#eq? @v22 "_"))
