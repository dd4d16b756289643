//! A row from the jar's command line.

use jni::Env;
use jni::objects::{JClass, JIntArray, JObjectArray, JString};
use jni::sys::jint;
use rowpuzzle_rowtext::{Line, Reader, holds_several};

use crate::arrays;
use crate::failure::{Failure, Throw};

native!(fn read_row(arguments: JString[], start: jint) -> jint[]);

fn read_row<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    arguments: JObjectArray<'local, JString<'local>>,
    start: jint,
) -> Result<JIntArray<'local>, Failure> {
    let arguments = arrays::strings(env, &arguments)?;
    let text = arguments.join(" ");
    let refuse = |words: &str| Err(Failure::BadArgument(words.to_owned()));
    let several = arguments.len() > 1 && arguments.iter().any(|it| holds_several(it));
    if several || text.trim().contains(['\n', '\r']) {
        return refuse("the jar solves one row at a time; `rowpuzzle solve` takes several");
    }
    match Reader::of_text(text.trim(), start.into()).next_line() {
        Ok(Some((_, Line::Row(puzzle)))) => {
            arrays::make(env, &[&[puzzle.start() as jint], puzzle.squares()].concat())
        }
        Ok(Some((_, Line::Bad(fault)))) => refuse(&format!("in the row, {fault}")),
        _ => refuse("give a .java file, or a row, like 3 1 2 0"),
    }
}
