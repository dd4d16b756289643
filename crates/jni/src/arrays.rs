//! Copies arrays across the border.
//!
//! The garbage collector must wait for a copy to end, so long arrays go a piece at a time, and the
//! engine works on the copy. Pinning the array would hold the collector for a whole search.

use jni::Env;
use jni::objects::{JIntArray, JObjectArray, JPrimitiveArray, JString, TypeArray};
use jni::sys::jsize;

use crate::failure::Failure;

/// How many elements are copied at once: some tens of microseconds' worth.
const PIECE: usize = 1 << 16;

/// The whole of a Java array.
pub(crate) fn read(env: &Env<'_>, array: &JIntArray<'_>) -> Result<Vec<i32>, Failure> {
    let len = array.len(env)?;
    let mut copy = Vec::new();
    copy.try_reserve_exact(len)?;
    for offset in (0..len).step_by(PIECE) {
        copy.resize(len.min(offset + PIECE), 0);
        array.get_region(env, offset as jsize, &mut copy[offset..])?;
    }
    Ok(copy)
}

/// The texts in a Java array.
pub fn strings(env: &mut Env, array: &JObjectArray<JString>) -> Result<Vec<String>, Failure> {
    let mut texts = Vec::new();
    for index in 0..array.len(env)? {
        let string = array.get_element(env, index)?;
        texts.push(string.try_to_string(env)?);
        env.delete_local_ref(string);
    }
    Ok(texts)
}

/// A new Java array that holds `values`.
pub(crate) fn make<'local, T: TypeArray>(
    env: &mut Env<'local>,
    values: &[T],
) -> Result<JPrimitiveArray<'local, T>, Failure> {
    let array = JPrimitiveArray::new(env, values.len())?;
    write(env, &array, values)?;
    Ok(array)
}

/// Fills a Java array from its beginning.
pub fn write<T: TypeArray>(env: &Env, to: &JPrimitiveArray<T>, all: &[T]) -> Result<(), Failure> {
    for (index, piece) in all.chunks(PIECE).enumerate() {
        to.set_region(env, (index * PIECE) as jsize, piece)?;
    }
    Ok(())
}
