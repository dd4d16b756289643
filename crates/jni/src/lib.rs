//! The native methods of `rowpuzzle.Native`, which documents their arguments.
//!
//! This crate is internal: what is public is the Java class `rowpuzzle.RowPuzzle`.

/// Exports the function of that name as a static method that throws its errors.
macro_rules! native {
    ($($signature:tt)*) => {
        const _: jni::NativeMethod = jni::native_method! {
            java_type = "rowpuzzle.Native",
            error_policy = Throw,
            static extern $($signature)*,
        };
    };
}

mod answers;
mod arrays;
mod compare;
mod failure;
mod row_text;
mod solvable;
mod table;
