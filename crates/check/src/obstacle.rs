//! Why a submission could not be judged.

use std::io;

use rowpuzzle_report::{FaultKind, Finding};

use crate::options::Limits;

/// Why a submission could not be run, or not to the end.
#[derive(Debug)]
pub(crate) enum Obstacle {
    /// The only one that is the submission's fault.
    CompileError(Box<Finding>),
    /// What to install.
    MissingTool(String),
    /// The name of a header, package or module.
    MissingLibrary(String),
    /// What went wrong before the function could be called.
    NotLoaded(String),
    /// The solution relies on a global that only another function gives a value.
    NeedsSetUp {
        variable: String,
        function: String,
    },
    /// What the compiler said of our call to the function.
    NotCallable(String),
    /// The name of a function that returns a list where none is asked for.
    ReturnsList(String),
    /// The worker wrote what no worker of ours writes.
    Garbled,
    OutOfTime,
    Internal(String),
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        Self::Internal(error.to_string())
    }
}

impl Obstacle {
    pub fn finding(self, limits: Limits) -> Finding {
        let not_judged = |message: String| Finding::note(FaultKind::NotJudged, message);
        match self {
            Self::CompileError(finding) => *finding,
            Self::MissingTool(advice) => Finding::note(FaultKind::MissingTool, advice),
            Self::MissingLibrary(name) => Finding::note(
                FaultKind::MissingTool,
                format!("The code needs {name}, which is not here. If it is a file of yours, check the folder that holds them all. If it is a library, take out the code that uses it: the exercise needs none."),
            ),
            Self::NotLoaded(error) => not_judged("The program stopped before your function could be called. Move code that runs at start-up, such as reading input, into main.".to_owned()).with("Error", error),
            Self::NeedsSetUp { variable, function } => not_judged(format!("Your function works only after {function} has set up {variable}, and a check calls the function alone. Write a small function with the handout's parameters that sets up {variable} and then starts the recursion.")),
            Self::NotCallable(error) => not_judged("The checker found no way to call your function. Give it the handout's parameters, and put it outside any class, or in one whose constructor needs no arguments.".to_owned()).with("Error", error),
            Self::ReturnsList(name) => not_judged(format!("{name} returns a list, which this exercise does not ask for. Return what the handout asks for; if that is a path, set answer = \"path\" under [variant] in the settings.")),
            Self::Garbled => not_judged("The program wrote into the checker's own channel, so its answers cannot be trusted. Take out code that writes to files that it did not open.".to_owned()),
            Self::OutOfTime => not_judged(format!("The check did not finish within {} seconds. Take out pauses and heavy printing, or try again when the machine is less busy.", limits.seconds)),
            Self::Internal(error) => not_judged("The checker itself ran into trouble. This says nothing about your solution. Try again, and tell your instructor if it goes on.".to_owned()).with("Error", error),
        }
    }
}
