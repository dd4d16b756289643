//! Finds the level of the download at which the students lie.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use rowpuzzle_check::{is_source, katas_in};
use rowpuzzle_exercise::Kata;
use rowpuzzle_submission::{Gathered, Listing};

use crate::pasted;

/// A file of a submission: its name there, and its place in the listing.
pub(crate) type File = (String, usize);

/// The instructor's own files, which often lie beside the students'.
const PAPERWORK_NAMES: &[&str] = &[
    "index.html",
    "license",
    "makefile",
    "manifest",
    "readme",
    "roster",
];
const PAPERWORK_EXTENSIONS: &[&str] = &["csv", "json", "toml", "tsv", "xls", "xlsx", "yml"];

/// Folders that show a level to be inside one student's project.
const PROJECT_FOLDERS: &[&str] = &["bin", "include", "lib", "out", "src", "test", "tests"];

/// Enough for a zip made from an absolute path; each level costs a copy of all the names.
const MAX_WRAPPERS: usize = 12;

/// A file, folder or zip at one level of the download.
#[derive(Debug)]
pub(super) struct Item {
    pub name: String,
    /// An opened zip is a folder too.
    pub is_folder: bool,
    /// Named from the item down; the item itself has the empty name.
    members: Vec<File>,
}

impl Item {
    /// Whether it could be a student's.
    pub fn is_work(&self) -> bool {
        let name = self.name.to_lowercase();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        self.is_folder
            || !([stem, &name].iter().any(|it| PAPERWORK_NAMES.contains(it))
                || PAPERWORK_EXTENSIONS.contains(&extension))
    }

    /// The item's files if it is called `name`; with no name, a folder's files without it.
    pub fn files(&self, name: &str) -> Vec<File> {
        let rename = |(below, index): &File| match (name, below.as_str()) {
            ("", "") => (self.name.clone(), *index),
            ("", only) | (only, "") => (only.to_owned(), *index),
            _ => (format!("{name}/{below}"), *index),
        };
        let is_itself = |file: &&File| self.is_folder && file.0.is_empty();
        let members = self.members.iter().filter(|file| !is_itself(file));
        members.map(rename).collect()
    }

    /// A plain file's content.
    pub fn reader<'a>(&self, listing: &'a Listing) -> Option<Box<dyn Read + 'a>> {
        let (_, index) = self.members.first()?;
        listing.content(&listing.entries()[*index]).ok()
    }

    fn katas(&self, listing: &Listing) -> Vec<Kata> {
        katas_in(&gather(listing, &self.name, &self.files("")).submission)
    }
}

/// Loads files as the submission called `name`.
pub(crate) fn gather(listing: &Listing, name: &str, files: &[File]) -> Gathered {
    let entries = listing.entries();
    let named = files.iter().map(|(name, at)| (&**name, &entries[*at]));
    let mut gathered = listing.gather(name, named);
    pasted::load(&mut gathered.submission, listing, files);
    gathered
}

/// The students' level. A download is often wrapped in folders or zips, but a sole folder may also
/// be a class of one, so a wrapper is removed only on evidence of a class inside it. The second
/// list is what lay beside the wrappers, such as the handout.
pub(super) fn of_class(
    listing: &Listing,
    title: &str,
    is_claimed: impl Fn(&Item) -> bool,
) -> (Vec<Item>, Vec<Item>) {
    let entries = listing.entries().iter();
    let all = entries.map(|entry| entry.name.clone()).zip(0..);
    let mut chosen = group(listing, all.collect());
    // The deepest level seen so far, if that is not the chosen one.
    let mut deeper: Option<Vec<Item>> = None;
    let mut beside = Vec::new();
    for _ in 0..MAX_WRAPPERS {
        let level = deeper.as_ref().unwrap_or(&chosen);
        let Some(wrapper) = sole_folder(level).filter(|_| !level.iter().any(&is_claimed)) else {
            break;
        };
        let inside = group(listing, wrapper.files(""));
        // A PDF beside the folder may be a second student's, which takes more to overrule.
        let is_alone = level.iter().filter(|item| item.is_work()).count() == 1;
        let looks_wrapped = is_alone && (wrapper.name == title || has_many_folders(&inside));
        if looks_wrapped || inside.iter().any(&is_claimed) || repeats_a_kata(&inside, listing) {
            let above = std::mem::replace(&mut chosen, inside).into_iter();
            beside.extend(above.chain(deeper.take().into_iter().flatten()));
        } else if is_alone {
            deeper = Some(inside);
        } else {
            break;
        }
    }
    beside.retain(|item| !item.is_folder);
    (chosen, beside)
}

/// The only item that can hold code, if that is a folder.
fn sole_folder(level: &[Item]) -> Option<&Item> {
    let mut work = (level.iter()).filter(|item| item.is_folder || is_source(&item.name));
    match (work.next(), work.next()) {
        (Some(only), None) if only.is_folder => Some(only),
        _ => None,
    }
}

fn has_many_folders(level: &[Item]) -> bool {
    let folders: Vec<_> = level.iter().filter(|item| item.is_folder).collect();
    let in_project = |item: &&Item| PROJECT_FOLDERS.contains(&item.name.as_str());
    folders.len() > 1 && !folders.iter().any(in_project)
}

/// One student may answer two katas in two files, but hardly one kata twice.
fn repeats_a_kata(level: &[Item], listing: &Listing) -> bool {
    let mut answered = BTreeSet::new();
    let mut answers = level.iter().flat_map(|item| item.katas(listing));
    answers.any(|kata| !answered.insert(kata))
}

fn group(listing: &Listing, files: Vec<File>) -> Vec<Item> {
    let mut items = BTreeMap::<(String, bool), Vec<File>>::new();
    for (path, index) in files {
        let (top, below) = path.split_once('/').unwrap_or((&path, ""));
        let is_folder = !below.is_empty() || listing.entries()[index].is_folder();
        let members = items.entry((top.to_owned(), is_folder)).or_default();
        members.push((below.to_owned(), index));
    }
    let item = |((name, is_folder), members)| Item {
        name,
        is_folder,
        members,
    };
    items.into_iter().map(item).collect()
}
