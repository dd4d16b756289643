//! Gradescope: a folder `submission_<id>` each, beside `submission_metadata.yml`, which says whose.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use yaml_rust2::parser::{Event, Parser};

use super::hand_in::{HandIn, Layout, Source, Student, System, is_number};
use super::items::Item;

pub(super) const LAYOUT: Layout = Layout {
    name: "a Gradescope export",
    system: System::Other,
    claims: |item| number(&item.name).is_some(),
    read,
};

/// More than any value in the metadata is indented.
const DEEP: usize = 200;

#[derive(Default)]
struct Record {
    created_at: String,
    submitters: Vec<Submitter>,
}

#[derive(Default)]
struct Submitter {
    name: String,
    sid: String,
    email: String,
}

fn number(name: &str) -> Option<&str> {
    name.strip_prefix("submission_").filter(|id| is_number(id))
}

pub(super) fn is_record(name: &str) -> bool {
    name == "submission_metadata.yml"
}

fn read(items: &[&Item], source: &Source<'_>) -> Vec<HandIn> {
    let metadata = source.items.iter().find(|item| is_record(&item.name));
    let metadata = metadata.and_then(|item| item.reader(source.listing));
    let mut records = metadata.map(records).unwrap_or_default();
    let mut hand_ins = Vec::new();
    for item in items {
        let record = records.remove(&item.name).unwrap_or_default();
        hand_ins.extend(one_for_each_submitter(&item.name, &record, Some(item)));
    }
    // A zip need not list an empty folder.
    for (name, record) in records.iter().filter(|(name, _)| number(name).is_some()) {
        hand_ins.extend(one_for_each_submitter(name, record, None));
    }
    hand_ins
}

fn one_for_each_submitter(folder: &str, record: &Record, item: Option<&Item>) -> Vec<HandIn> {
    let unknown = [Submitter::default()];
    let submitters = match &record.submitters[..] {
        [] => &unknown,
        known => known,
    };
    let first_of = |choices: [&str; 2]| choices.into_iter().find(|c| !c.is_empty()).map(Into::into);
    let hand_in = |who: &Submitter| {
        let id: Option<String> = first_of([&who.sid, &who.email]);
        let name: String = first_of([&who.name, &who.email]).unwrap_or_else(|| folder.into());
        let group = format!("Handed in by a group of {}.", submitters.len());
        HandIn {
            // Without an id, two of one name are taken to be two people.
            owner: format!("{name}/{}", id.as_deref().unwrap_or(folder)),
            // Gradescope numbers submissions as they come, which settles a tie.
            attempt: format!(
                "{} {:0>20}",
                record.created_at,
                number(folder).unwrap_or("")
            ),
            student: Student {
                name,
                id,
                late: false,
                submission: folder.to_owned(),
                files: item.map_or(Vec::new(), |item| item.files("")),
                remarks: Vec::from_iter((submitters.len() > 1).then_some(group)),
doubt: record.submitters.is_empty().then(|| {
    "submission_metadata.yml is missing, damaged or silent on whose this is; export again".to_owned()
}),
..Student::default()
            },
        }
    };
    submitters.iter().map(hand_in).collect()
}

/// Where the parser stands in one of the collections that are open.
enum Place {
    Sequence,
    AwaitingKey,
    Under(String),
}

/// Reads the file as a stream, since it repeats every earlier result of every student. What comes
/// before a syntax error is kept.
fn records(metadata: impl Read) -> BTreeMap<String, Record> {
    let lines = BufReader::new(metadata).split(b'\n').map_while(Result::ok);
    let characters = |line: Vec<u8>| {
        let text = String::from_utf8_lossy(&line);
        // Ruby closes a string that ends in a new line with a quote in the first column. YAML wants
        // it indented, and ignores how far.
        let indent = if matches!(text.trim_end(), "'" | "\"") {
            DEEP
        } else {
            0
        };
        Vec::from_iter(
            std::iter::repeat_n(' ', indent)
                .chain(text.chars())
                .chain(['\n']),
        )
    };
    let mut parser = Parser::new(lines.flat_map(characters));
    let mut records = BTreeMap::<String, Record>::new();
    let mut path = Vec::new();
    while let Ok((event, _)) = parser.next_token() {
        match event {
            Event::StreamEnd => break,
            Event::SequenceStart(..) => path.push(Place::Sequence),
            Event::MappingStart(..) => {
                if let [Place::Under(folder), Place::Under(key), Place::Sequence] = &path[..]
                    && key == "submitters"
                {
                    let record = records.entry(folder.clone()).or_default();
                    record.submitters.push(Submitter::default());
                }
                path.push(Place::AwaitingKey);
            }
            Event::SequenceEnd | Event::MappingEnd => {
                path.pop();
                end_value(&mut path);
            }
            Event::Scalar(text, ..) => match path.last_mut() {
                // The keys are Ruby symbols, such as `:name`.
                Some(place @ Place::AwaitingKey) => {
                    *place = Place::Under(text.trim_start_matches(':').to_owned());
                }
                _ => {
                    keep(&mut records, &path, text);
                    end_value(&mut path);
                }
            },
            Event::Alias(_) => end_value(&mut path),
            _ => {}
        }
    }
    records
}

fn end_value(path: &mut [Place]) {
    if let Some(place @ Place::Under(_)) = path.last_mut() {
        *place = Place::AwaitingKey;
    }
}

fn keep(records: &mut BTreeMap<String, Record>, path: &[Place], value: String) {
    use Place::{Sequence, Under};
    match path {
        _ if matches!(value.as_str(), "~" | "null") => {}
        [Under(folder), Under(key)] if key == "created_at" => {
            records.entry(folder.clone()).or_default().created_at = value;
        }
        [Under(folder), Under(key), Sequence, Under(field)] if key == "submitters" => {
            let record = records.get_mut(folder);
            match (record.and_then(|r| r.submitters.last_mut()), field.as_str()) {
                (Some(who), "name") => who.name = value,
                (Some(who), "sid") => who.sid = value,
                (Some(who), "email") => who.email = value,
                _ => {}
            }
        }
        _ => {}
    }
}
