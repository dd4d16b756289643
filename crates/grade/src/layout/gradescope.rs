//! Gradescope: a folder `submission_<id>` each, beside `submission_metadata.yml`, which says whose.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use yaml_rust2::{Yaml, YamlLoader};

use super::hand_in::{Layout, Source, Student, System, is_number};
use super::items::Item;

pub(super) const LAYOUT: Layout = Layout {
    name: "a Gradescope export",
    system: System::Other,
    claims: |item| number(&item.name).is_some(),
    read,
};

fn number(name: &str) -> Option<&str> {
    name.strip_prefix("submission_").filter(|id| is_number(id))
}

pub(super) fn is_record(name: &str) -> bool {
    name == "submission_metadata.yml"
}

fn read(items: &[&Item], source: &Source<'_>) -> Vec<Student> {
    let metadata = source.items.iter().find(|item| is_record(&item.name));
    let metadata = metadata.and_then(|item| item.reader(source.listing));
    let mut submitters = metadata.map(submitters).unwrap_or_default();
    let mut hand_ins = Vec::new();
    for item in items {
        let who = submitters.remove(&item.name).unwrap_or_default();
        hand_ins.extend(one_for_each_submitter(&item.name, &who, Some(item)));
    }
    // A zip need not list an empty folder.
    for (folder, who) in &submitters {
        hand_ins.extend(one_for_each_submitter(folder, who, None));
    }
    hand_ins
}

fn one_for_each_submitter(folder: &str, yaml: &str, item: Option<&Item>) -> Vec<Student> {
    let documents = YamlLoader::load_from_str(yaml).unwrap_or_default();
    let listed = documents.first().and_then(|it| it[":submitters"].as_vec());
    let listed = listed.filter(|all| !all.is_empty());
    let submitters = listed.map_or(&[Yaml::Null][..], |all| all);
    let hand_in = |who: &Yaml| {
        let field = |key: &str| match &who[key] {
            Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
            other => other.as_i64().map(|number| number.to_string()),
        };
        let id = field(":sid").or(field(":email"));
        let name = field(":name").or(field(":email"));
        let doubt =
            "submission_metadata.yml is missing, damaged or silent on whose this is; export again.";
        let doubt = name.is_none().then(|| doubt.to_owned());
        let name = name.unwrap_or_else(|| folder.to_owned());
        let group = format!("Handed in by a group of {}.", submitters.len());
        Student {
            // Without an id, two of one name are taken to be two people.
            owner: format!("{name}/{}", id.as_deref().unwrap_or(folder)),
            // Gradescope numbers submissions as they come.
            attempt: format!("{:0>20}", number(folder).unwrap_or("")),
            name,
            id,
            submission: folder.to_owned(),
            files: item.map_or(Vec::new(), |item| item.files("")),
            remarks: Vec::from_iter((submitters.len() > 1).then_some(group)),
            doubt,
            ..Student::default()
        }
    };
    submitters.iter().map(hand_in).collect()
}

/// Each folder's `:submitters:`, as YAML. The rest is passed over unparsed: it repeats every
/// earlier result of every student, and Ruby quotes those in ways that YAML does not allow.
fn submitters(metadata: impl Read) -> BTreeMap<String, String> {
    let mut blocks = BTreeMap::<String, String>::new();
    let (mut folder, mut is_wanted) = (String::new(), false);
    for line in BufReader::new(metadata).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let key = line.trim_end().strip_suffix(':');
        if let Some(name) = key.filter(|name| number(name).is_some()) {
            (folder, is_wanted) = (name.to_owned(), false);
        } else if line.starts_with("  :") {
            is_wanted = line.starts_with("  :submitters:");
        }
        if is_wanted {
            *blocks.entry(folder.clone()).or_default() += &format!("{line}\n");
        }
    }
    blocks
}
