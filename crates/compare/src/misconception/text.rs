//! The ways of printing the wrong text. The first that fits is named.

use rowpuzzle_exercise::Test;

use super::model::{Misconception, Model};

pub(super) static TEXT_MISTAKES: &[Misconception] = &[
    Misconception {
        name: "extra-newline",
        belief: "Your function behaves as if the text ended its line.",
        hint: "The text is right, but a newline follows it. The handout wants none.",
        test: Test::Ending,
        model: Model::Prints(|expected, got| got.trim_end_matches(['\r', '\n']) == expected),
    },
    Misconception {
        name: "trailing-separator",
        belief: "Your function behaves as if a separator followed every number.",
        hint: "A separator goes between numbers, so there is one fewer of them. Which call should print none?",
        test: Test::Ending,
        model: Model::Prints(|expected, got| {
            got.trim_end_matches([',', ' ', '\r', '\n']) == expected
        }),
    },
    Misconception {
        name: "wrong-separator",
        belief: "Your function behaves as if any separator would do.",
        hint: "The numbers are right. Between each two goes a comma and one space, and nothing goes anywhere else.",
        test: Test::Separators,
        model: Model::Prints(|expected, got| Test::Order.accepts_text(expected, got)),
    },
    Misconception {
        name: "wrong-order",
        belief: "Your function behaves as if any order would do.",
        hint: "The odd numbers' squares come first, falling, then the even ones', rising. What is printed before the recursive call, and what after it?",
        test: Test::Order,
        model: Model::Prints(|expected, got| Test::Numbers.accepts_text(expected, got)),
    },
];
