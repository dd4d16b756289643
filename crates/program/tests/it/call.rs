use rowpuzzle_program::{Call, Language, Placeholder};

#[test]
fn a_call_is_split_at_the_semicolons_outside_brackets_and_quotes() {
    let call = Call::parse("for (int k = 0; k < 2; k++) f(\";\", ';');\n g({row});").unwrap();
    assert_eq!(
        call.statements,
        ["for (int k = 0; k < 2; k++) f(\";\", ';')"]
    );
    assert_eq!(call.answer, "g({row})");
    assert_eq!(Call::parse(&call.to_string()), Ok(call));
}

#[test]
fn a_placeholder_in_quotes_is_text() {
    let call = Call::parse(r#"f({row}, "\"{start}")"#).unwrap();
    assert!(call.uses(Placeholder::Row) && !call.uses(Placeholder::Start));
    assert_eq!(call.with(|_| "x".to_owned()).answer, r#"f(x, "\"{start}")"#);
}

#[test]
fn a_call_that_could_spill_into_the_students_code_is_refused() {
    for (text, reason) in [
        (" ; ", "is empty"),
        ("f({row}", "has a ( that is never closed"),
        ("f({row}); } g()", "has a } that closes nothing"),
        ("f({row}) == \"yes", "has a quote that is never closed"),
        (&"x".repeat(4001), "is over 4000 bytes long"),
    ] {
        assert_eq!(Call::parse(text), Err(reason.to_owned()));
    }
}

#[test]
fn a_typed_call_loses_its_comment() {
    for (language, text) in [
        (Language::Java, "f({row}) // it's mine"),
        (Language::C, "f({row}); /* ; */"),
        (Language::Python, "f({row}) # ("),
    ] {
        assert_eq!(Call::typed(text, language).unwrap().to_string(), "f({row})");
    }
}

#[test]
fn a_typed_call_that_would_fail_every_solution_is_refused() {
    for (text, reason) in [
        ("f([1, 0])", "has no {row}"),
        ("f({rows})", "has no {row}"),
        ("print(f({row}))", "leave out print"),
        ("return f({row})", "leave out return"),
    ] {
        assert!(
            Call::typed(text, Language::Python)
                .unwrap_err()
                .contains(reason)
        );
    }
    assert!(Call::typed("print(f({n}))", Language::Python).is_ok());
}
