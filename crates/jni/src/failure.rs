//! Turns errors and panics into Java exceptions.

use std::any::Any;
use std::collections::TryReserveError;

use jni::Env;
use jni::errors::ErrorPolicy;
use jni::strings::JNIString;

const REFUSED_MEMORY: &str =
    "rowpuzzle was refused memory outside the Java heap, which -Xmx does not govern";

/// Why a native method has no result.
pub(crate) enum Failure {
    /// The caller's mistake, in words.
    BadArgument(String),
    /// There is no room for a copy of the data, or for a search.
    OutOfMemory,
    /// A fault of ours, or an exception that is already on its way.
    Jni(jni::errors::Error),
}

impl From<rowpuzzle::Error> for Failure {
    fn from(error: rowpuzzle::Error) -> Self {
        match error {
            rowpuzzle::Error::OutOfMemory => Self::OutOfMemory,
            _ => Self::BadArgument(error.to_string()),
        }
    }
}

impl From<TryReserveError> for Failure {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl From<jni::errors::Error> for Failure {
    fn from(error: jni::errors::Error) -> Self {
        Self::Jni(error)
    }
}

/// The error policy of every native method.
pub(crate) struct Throw;

impl<T: Default> ErrorPolicy<T, Failure> for Throw {
    type Captures<'local: 'method, 'method> = ();

    fn on_error<'local: 'method, 'method>(
        env: &mut Env<'local>,
        _: &mut (),
        failure: Failure,
    ) -> jni::errors::Result<T> {
        match failure {
            Failure::BadArgument(words) => throw(env, "IllegalArgumentException", &words),
            Failure::OutOfMemory => throw(env, "OutOfMemoryError", REFUSED_MEMORY),
            Failure::Jni(error) => throw_own_fault(env, &error.to_string()),
        }
        Ok(T::default())
    }

    fn on_panic<'local: 'method, 'method>(
        env: &mut Env<'local>,
        _: &mut (),
        payload: Box<dyn Any + Send>,
    ) -> jni::errors::Result<T> {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let literal = payload.downcast_ref::<&str>().copied();
        throw_own_fault(env, formatted.or(literal).unwrap_or("a panic"));
        Ok(T::default())
    }
}

fn throw_own_fault(env: &mut Env<'_>, reason: &str) {
    let words = format!("a fault in rowpuzzle itself, not in your program: {reason}");
    throw(env, "IllegalStateException", &words);
}

/// Throws, unless an exception is pending already.
fn throw(env: &mut Env<'_>, class: &str, message: &str) {
    let class = JNIString::new(format!("java/lang/{class}"));
    if !env.exception_check() {
        // The jni crate reports a successful throw as an error, so the result tells nothing.
        let _ = env.throw_new(class, JNIString::new(message));
    }
}
