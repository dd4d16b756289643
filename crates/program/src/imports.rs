//! Which files of a submission need which others.

use std::collections::BTreeSet;

use rowpuzzle_submission::{Source, file_name};

use crate::syntax::{CallGraph, FunctionId, Outline};

/// Fills in each file's imports, given the file names that each one asks for.
pub(crate) fn resolve(sources: &[Source], wanted: &[Vec<String>], outline: &mut Outline) {
    let path = |source: &Source| format!("/{}", source.name.to_lowercase());
    let paths = Vec::from_iter(sources.iter().map(path));
    let shared_folders = |one: usize, other: usize| {
        let pairs = paths[one].split('/').zip(paths[other].split('/'));
        pairs.take_while(|(one, other)| one == other).count()
    };
    let find = |from: usize, name: &String| {
        let path = format!("/{}", name.to_lowercase().trim_start_matches(['.', '/']));
        let plain = format!("/{}", file_name(&path));
        // A class is looked for by what a file holds. A header may have been moved on handing in.
        let fit = |file: usize| match () {
            () if outline.files[file].aliases.contains(name) => Some(2),
            () if paths[file].ends_with(&path) => Some(1),
            () => (paths[file].ends_with(&plain) && !plain.ends_with(".py")).then_some(0),
        };
        let fitting = (0..paths.len()).rev().filter(|&file| fit(file).is_some());
        fitting.max_by_key(|&file| (fit(file), shared_folders(from, file)))
    };
    let direct: Vec<BTreeSet<usize>> = (wanted.iter().enumerate())
        .map(|(from, names)| names.iter().filter_map(|name| find(from, name)).collect())
        .collect();
    for (from, file) in outline.files.iter_mut().enumerate() {
        let mut pending = Vec::from_iter(&direct[from]);
        while let Some(&next) = pending.pop() {
            if next != from && file.imports.insert(next) {
                pending.extend(&direct[next]);
            }
        }
    }
}

/// The files of a solution, and of the program that runs it. The others are other exercises.
pub(crate) fn files_of(graph: &CallGraph<'_>, solution: FunctionId) -> BTreeSet<usize> {
    let (files, own) = (&graph.outline.files, graph.function(solution).file);
    let main = graph.mains_running(solution).into_iter().take(1);
    let functions = main.chain([solution]).flat_map(|id| graph.reach(id));
    let mut kept: BTreeSet<usize> = functions.map(|id| graph.function(id).file).collect();
    // A header may lean on what its includer has included.
    if files[own].is_header && kept.iter().all(|&file| !files[file].imports.contains(&own)) {
        kept.extend(files.iter().position(|file| file.imports.contains(&own)));
    }
    let with_imports = |some: &BTreeSet<usize>| -> BTreeSet<usize> {
        let imported = some.iter().flat_map(|&file| &files[file].imports);
        imported.chain(some).copied().collect()
    };
    // The linker finds a variable that is declared `extern`, wherever it is.
    let declares = |file: usize, name| files[file].prototypes.contains(name);
    let visible = with_imports(&kept);
    let defines_one = |&file: &usize| {
        let mut names = files[file].globals.keys();
        names.any(|name| !declares(file, name) && visible.iter().any(|&user| declares(user, name)))
    };
    kept.extend((0..files.len()).filter(defines_one));
    with_imports(&kept)
}
