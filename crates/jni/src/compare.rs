//! Lets a comparison ask a Java solution, through the class `rowpuzzle.Callback`.

use jni::objects::{JClass, JObject, JObjectArray, JString};
use jni::sys::jint;
use jni::{Env, NativeMethod, jni_sig, jni_str, native_method};
use rowpuzzle_compare::{
    Agreement, Crash, CrashKind, Frame, Kata, Notation, Reply, Rule, in_process,
};

use crate::arrays;
use crate::failure::{Failure, Throw};

/// How many references one call into Java holds at a time.
const LOCAL_REFERENCES: usize = 8;

const _: NativeMethod = native_method! {
    java_type = "rowpuzzle.Native",
    error_policy = Throw,
    static extern fn compare(kata: JString, callback: rowpuzzle.Callback),
};

fn compare<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    kata: JString<'local>,
    callback: JObject<'local>,
) -> Result<(), Failure> {
    let kata: Kata = kata
        .try_to_string(env)?
        .parse()
        .expect("Java names a kata that exists");
    let mut failure = None;
    // Java shows us a changed row only where that is forbidden.
    let agreement = in_process(kata, &[Rule::Unchanged], Notation::Java, |start, row| {
        env.with_local_frame(LOCAL_REFERENCES, |env| ask(env, &callback, start, row))
            .unwrap_or_else(|failed| {
                failure = Some(failed);
                Reply::Abort
            })
    });
    if let Agreement::Differs { report, case } = agreement {
        let report = env.new_string(report)?;
        let row = arrays::make(env, case.row())?;
        let arguments = [
            (&report).into(),
            (case.start() as jint).into(),
            (&row).into(),
        ];
        env.call_method(
            &callback,
            jni_str!("differs"),
            jni_sig!((JString, jint, jint[])),
            &arguments,
        )?;
    }
    failure.map_or(Ok(()), Err)
}

fn ask(
    env: &mut Env<'_>,
    callback: &JObject<'_>,
    start: usize,
    squares: &mut [i32],
) -> Result<Reply, Failure> {
    let row = arrays::make(env, squares)?;
    let arguments = [(start as jint).into(), (&row).into()];
    let code = env.call_method(
        callback,
        jni_str!("ask"),
        jni_sig!((jint, jint[]) -> jint),
        &arguments,
    )?;
    row.get_region(env, 0, squares)?;
    // The codes of `rowpuzzle.Outcome`.
    Ok(match code.i()? {
        0 => Reply::Answer(false),
        1 => Reply::Answer(true),
        2 => Reply::Crash(crash(&crash_fields(env, callback)?)),
        3 => Reply::Hung,
        _ => Reply::Abort,
    })
}

fn crash_fields(env: &mut Env<'_>, callback: &JObject<'_>) -> Result<Vec<String>, Failure> {
    let fields = env.call_method(
        callback,
        jni_str!("describeCrash"),
        jni_sig!(() -> JString[]),
        &[],
    )?;
    let fields = env.cast_local::<JObjectArray<JString>>(fields.l()?)?;
    arrays::strings(env, &fields)
}

/// Reads what `Outcome.describe` wrote.
fn crash(fields: &[String]) -> Crash {
    let kind = match fields[0].as_str() {
        "stack-overflow" => CrashKind::StackOverflow,
        "out-of-range" => CrashKind::OutOfRange,
        "out-of-memory" => CrashKind::OutOfMemory,
        _ => CrashKind::Other,
    };
    let frames = fields[2..]
        .as_chunks()
        .0
        .iter()
        .map(|[function, file, line]| Frame {
            function: function.clone(),
            file: (!file.is_empty()).then(|| file.clone()),
            // Java gives an unknown line as a negative number.
            line: line.parse().ok(),
        });
    Crash {
        frames: frames.collect(),
        ..Crash::new(kind, &fields[1])
    }
}
