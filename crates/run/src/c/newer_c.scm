; Syntax that came after C17.
["nullptr" "constexpr" (attribute_declaration)] @v2023
(storage_class_specifier "auto") @v2023
(enum_specifier underlying_type: (_) @v2023)
((number_literal) @v2023 (#match? @v2023 "'"))
((identifier) @v2023 (#any-of? @v2023 "typeof_unqual" "nullptr_t" "unreachable"))
((system_lib_string) @v2023 (#any-of? @v2023 "<stdbit.h>" "<stdckdint.h>"))
