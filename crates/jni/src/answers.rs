//! The methods that answer with a path or a text.

use std::fmt::Write;

use jni::Env;
use jni::objects::{JByteArray, JClass, JIntArray, JString};
use jni::sys::{jbyte, jint};
use rowpuzzle::Puzzle;

use crate::arrays;
use crate::failure::{Failure, Throw};

/// The longest string that every JVM can hold: Java 8 takes two bytes a character.
const LONGEST_STRING: u128 = i32::MAX as u128 / 2;

native!(fn shortest_path(start: jint, squares: jint[]) -> jint[]);
native!(fn explain(start: jint, squares: jint[]) -> JString);
native!(fn squares(n: jint) -> jbyte[]);

fn shortest_path<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    start: jint,
    squares: JIntArray<'local>,
) -> Result<JIntArray<'local>, Failure> {
    let row = arrays::read(env, &squares)?;
    let positions = Puzzle::signed(start.into(), &row)?.try_shortest_path()?;
    // The path takes over the copy's memory. A position in a Java array fits in an int.
    let mut path = row;
    path.clear();
    path.extend(positions.into_iter().flatten().map(|at| at as jint));
    arrays::make(env, &path)
}

fn explain<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    start: jint,
    squares: JIntArray<'local>,
) -> Result<JString<'local>, Failure> {
    let row = arrays::read(env, &squares)?;
    Ok(env.new_string(Puzzle::signed(start.into(), &row)?.try_explain()?)?)
}

fn squares<'a>(env: &mut Env<'a>, _: JClass, n: jint) -> Result<JByteArray<'a>, Failure> {
    let squares = rowpuzzle::squares(n.into())?;
    let len = squares.text_len();
    if len > LONGEST_STRING {
        return Err(Failure::BadArgument(format!(
            "n is {n}, whose text has {len} characters, but the limit for a string is {LONGEST_STRING}"
        )));
    }
    // Java's array comes first, so that a heap too small for it is found before any work is done.
    let array = JByteArray::new(env, len as usize)?;
    let mut text = String::new();
    text.try_reserve_exact(len as usize)?;
    write!(text, "{squares}").expect("a String takes any text");
    let bytes: Vec<jbyte> = text.into_bytes().into_iter().map(u8::cast_signed).collect();
    arrays::write(env, &array, &bytes)?;
    Ok(array)
}
