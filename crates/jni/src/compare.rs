//! Lets a comparison ask a Java solution, through the class `rowpuzzle.Callback`.

use jni::objects::{JClass, JObject, JObjectArray, JString};
use jni::sys::jint;
use jni::{Env, jni_sig, jni_str};
use rowpuzzle_compare::{
    Agreement, Crash, CrashKind, Frame, Kata, Notation, Reply, Rule, in_process,
};

use crate::arrays;
use crate::failure::{Failure, Throw};

/// How many references one call into Java holds at a time.
const LOCAL_REFERENCES: usize = 8;

native!(fn compare(kata: JString, callback: rowpuzzle.Callback));

fn compare(env: &mut Env, _: JClass, kata: JString, callback: JObject) -> Result<(), Failure> {
    let name = kata.try_to_string(env)?;
    let kata: Kata = name.parse().expect("Java names a kata that exists");
    let mut failure = None;
    // Java shows us a changed row only where that is forbidden.
    let agreement = in_process(kata, &[Rule::Unchanged], Notation::Java, |start, row| {
        let reply = env.with_local_frame(LOCAL_REFERENCES, |env| ask(env, &callback, start, row));
        reply.unwrap_or_else(|failed| {
            failure = Some(failed);
            Reply::Abort
        })
    });
    if let Agreement::Differs { report, case } = agreement {
        let report = env.new_string(report)?;
        let row = arrays::make(env, case.row())?;
        let start = case.start() as jint;
        let arguments = [(&report).into(), start.into(), (&row).into()];
        let signature = jni_sig!((JString, jint, jint[]));
        env.call_method(&callback, jni_str!("differs"), signature, &arguments)?;
    }
    failure.map_or(Ok(()), Err)
}

fn ask(env: &mut Env, callback: &JObject, start: usize, own: &mut [i32]) -> Result<Reply, Failure> {
    let row = arrays::make(env, own)?;
    let arguments = [(start as jint).into(), (&row).into()];
    let signature = jni_sig!((jint, jint[]) -> jint);
    let code = env.call_method(callback, jni_str!("ask"), signature, &arguments)?;
    row.get_region(env, 0, own)?;
    // The codes of `rowpuzzle.Outcome`.
    Ok(match code.i()? {
        0 => Reply::Answer(false),
        1 => Reply::Answer(true),
        2 => Reply::Crash(crash(env, callback)?),
        3 => Reply::Hung,
        _ => Reply::Abort,
    })
}

/// Reads what `Outcome.describe` writes.
fn crash(env: &mut Env<'_>, callback: &JObject<'_>) -> Result<Crash, Failure> {
    let signature = jni_sig!(() -> JString[]);
    let fields = env.call_method(callback, jni_str!("describeCrash"), signature, &[])?;
    let fields = env.cast_local::<JObjectArray<JString>>(fields.l()?)?;
    let fields = arrays::strings(env, &fields)?;
    let kind = match fields[0].as_str() {
        "stack-overflow" => CrashKind::StackOverflow,
        "out-of-range" => CrashKind::OutOfRange,
        "out-of-memory" => CrashKind::OutOfMemory,
        _ => CrashKind::Other,
    };
    let mut crash = Crash::new(kind, &fields[1]);
    for [function, file, line] in fields[2..].as_chunks().0 {
        crash.frames.push(Frame {
            function: function.clone(),
            file: (!file.is_empty()).then(|| file.clone()),
            // Java gives an unknown line as a negative number.
            line: line.parse().ok(),
        });
    }
    Ok(crash)
}
