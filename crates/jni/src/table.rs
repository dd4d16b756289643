//! The side-by-side table, for which each `rowpuzzle.Comparison` times its solution.

use std::time::Duration;

use jni::objects::{JClass, JObject, JObjectArray, JString};
use jni::sys::jint;
use jni::{Env, jni_sig, jni_str};
use rowpuzzle_compare::side_by_side::{self, Column, Missing, time_hard_rows};
use rowpuzzle_compare::{Case, Kata};

use crate::arrays;
use crate::failure::{Failure, Throw};

native!(fn table(names: JString[], reports: JString[], doubts: JString[], comparisons: JObject[]) -> JString);

fn table<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    names: JObjectArray<'local, JString<'local>>,
    reports: JObjectArray<'local, JString<'local>>,
    doubts: JObjectArray<'local, JString<'local>>,
    comparisons: JObjectArray<'local>,
) -> Result<JString<'local>, Failure> {
    let names = arrays::strings(env, &names)?;
    let reports = arrays::strings(env, &reports)?;
    let doubts = arrays::strings(env, &doubts)?;
    let mut columns = Vec::new();
    for (index, (name, report)) in names.into_iter().zip(reports).enumerate() {
        let comparison = comparisons.get_element(env, index)?;
        let mut failure = None;
        let seconds = time_hard_rows(|case, calls| {
            let timed = failure
                .take()
                .map_or_else(|| time(env, &comparison, case, calls), Err);
            // The codes of `rowpuzzle.Comparison`.
            match timed.map_err(|failed| failure = Some(failed)) {
                Ok(nanos @ 0..) => Ok(Duration::from_nanos(nanos as u64)),
                Ok(-1) => Err(Missing::Crashed),
                Ok(-2) => Err(Missing::TooSlow),
                _ => Err(Missing::NotRun),
            }
        });
        failure.map_or(Ok(()), Err)?;
        env.delete_local_ref(comparison);
        let mut column = Column::new(name, Some(report.as_str()).filter(|it| !it.is_empty()));
        if !doubts[index].is_empty() {
            (column.verdict, column.reason) = ("unchecked", Some(doubts[index].clone()));
        }
        columns.push(Column { seconds, ..column });
    }
    Ok(env.new_string(side_by_side::table(&Kata::Solvable.exercise(), &columns))?)
}

fn time(env: &mut Env, comparison: &JObject, case: &Case, calls: u32) -> Result<i64, Failure> {
    let (start, row) = (case.start() as jint, arrays::make(env, case.row())?);
    let arguments = [start.into(), (&row).into(), (calls as jint).into()];
    let signature = jni_sig!((jint, jint[], jint) -> jlong);
    let nanos = env.call_method(comparison, jni_str!("time"), signature, &arguments)?;
    env.delete_local_ref(row);
    Ok(nanos.j()?)
}
