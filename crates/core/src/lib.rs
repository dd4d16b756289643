//! The row puzzle: a marker jumps left or right by the number under it. Can it reach the last square?
