use rowpuzzle_program::{Call, Placeholder};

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
