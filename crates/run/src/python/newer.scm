; Syntax that came after Python 3.8.
(decorator [(subscript) (attribute object: [(subscript) (call)]) (lambda) (parenthesized_expression)]) @v309
(match_statement) @v310
(with_clause "(") @v310
(subscript (named_expression)) @v310
(set (named_expression)) @v310
(except_clause "*" @v311)
(subscript (list_splat)) @v311
(splat_type) @v311
(type_alias_statement) @v312
(_ type_parameters: (_) @v312)
; Quotes, backslashes, comments and line breaks inside an f-string's braces.
((interpolation) @v312 (#match? @v312 "['\"\\\\#\\n]"))
((string_start) @v314 (#match? @v314 "^[rR]?[tT]"))
