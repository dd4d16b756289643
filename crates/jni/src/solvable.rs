//! The yes-or-no question, where crossing the border costs more than answering.
//!
//! The jni crate's wrapper takes about 100 ns a call. The two methods for one row therefore run
//! without it, and enter it only for an exception or a long row.
#![allow(
    unsafe_code,
    reason = "this module calls the JVM's function table directly"
)]

use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::{slice, thread};

use jni::objects::{JBooleanArray, JClass, JIntArray, ReleaseMode};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, EnvUnowned, NativeMethod, native_method};

use crate::arrays;
use crate::failure::{Failure, Throw};

/// A row of up to this many squares is copied to the stack.
const ON_STACK: usize = 1024;
/// The most numbers in a batch, as `Rows.BATCH_NUMBERS`. A row takes at least two.
const BATCH: usize = 4096;

const _: [NativeMethod; 2] = [
    native_method! {
        java_type = "rowpuzzle.Native",
        abi_check = UnsafeNever,
        static raw extern fn solvable_packed(start: jint, low: jlong, high: jlong, length: jint) -> jboolean,
    },
    native_method! {
        java_type = "rowpuzzle.Native",
        abi_check = UnsafeNever,
        static raw extern fn solvable(start: jint, squares: jint[], length: jint) -> jboolean,
    },
];
native!(fn solvable_batch(start: jint, batch: jint[], used: jint, answers: jboolean[], first: jint) -> jint);

fn solvable_packed(
    env: EnvUnowned<'_>,
    _: JClass<'_>,
    start: jint,
    low: jlong,
    high: jlong,
    length: jint,
) -> jboolean {
    let packed = u128::from(high as u64) << 64 | u128::from(low as u64);
    unwrapped(env, || {
        rowpuzzle::solvable_packed(start.into(), packed, length as usize)
    })
}

fn solvable(mut env: EnvUnowned, _: JClass, start: jint, squares: JIntArray, length: jint) -> bool {
    let len = length as usize;
    if len > ON_STACK {
        let solve = |env: &mut Env| Ok::<_, Failure>(answer(start, &arrays::read(env, &squares)?)?);
        return env.with_env(solve).resolve::<Throw>();
    }
    let mut room = [MaybeUninit::<i32>::uninit(); ON_STACK];
    let raw = env.as_raw();
    // SAFETY: `raw` is this call's environment. Java passes the array's own length, so the copy
    // cannot throw, and it initialises the `len` squares that are read, which fit in `room`.
    let row = unsafe {
        let copy = (**raw).v1_1.GetIntArrayRegion;
        copy(raw, squares.as_raw(), 0, length, room.as_mut_ptr().cast());
        slice::from_raw_parts(room.as_ptr().cast(), len)
    };
    unwrapped(env, || answer(start, row))
}

fn solvable_batch<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    start: jint,
    batch: JIntArray<'local>,
    used: jint,
    answers: JBooleanArray<'local>,
    first: jint,
) -> Result<jint, Failure> {
    let mut found = [false; BATCH / 2];
    let count = {
        // A batch is solved in microseconds, so unlike a long row it may hold up the collector.
        // SAFETY: no other thread has the batch, and no JNI call is made while it is pinned.
        let numbers = unsafe { batch.get_elements_critical(env, ReleaseMode::NoCopyBack) }?;
        // A negative start is in no row, so nothing is answered.
        rowpuzzle::solvable_batch(start as usize, &numbers[..used as usize], &mut found)
    };
    answers.set_region(env, first, &found[..count])?;
    Ok(count as jint)
}

#[inline(always)]
fn answer(start: jint, row: &[i32]) -> Result<bool, rowpuzzle::Error> {
    let start = usize::try_from(start).or_else(|_| rowpuzzle::position(start.into(), row))?;
    rowpuzzle::solvable(start, row)
}

/// Runs `solve`, and hands only an error or a panic to the jni crate's wrapper.
#[inline(always)]
fn unwrapped(env: EnvUnowned<'_>, solve: impl FnOnce() -> Result<bool, rowpuzzle::Error>) -> bool {
    match catch_unwind(AssertUnwindSafe(solve)) {
        Ok(Ok(solvable)) => solvable,
        failed => throw(env, failed),
    }
}

#[cold]
fn throw(mut env: EnvUnowned<'_>, failed: thread::Result<Result<bool, rowpuzzle::Error>>) -> bool {
    let result = || failed.unwrap_or_else(|panic| resume_unwind(panic));
    let outcome = env.with_env(|_| result().map_err(Failure::from));
    outcome.resolve::<Throw>()
}
