//! The contenders in shared libraries. Each pays for one real call a row, as a C program would.

#![allow(unsafe_code)]

use libloading::{Error, Library};

use crate::measure::{Contender, Role};

type Solvable = unsafe extern "C" fn(usize, *const i32, usize, *mut bool) -> i32;
type Path = unsafe extern "C" fn(usize, *const i32, usize, *mut usize, usize, *mut usize) -> i32;
type Peer = unsafe extern "C" fn(usize, *const i32, usize) -> i32;

/// The library stays loaded until the process ends, so its functions stay valid.
fn open(path: &str) -> Result<&'static Library, Error> {
    // SAFETY: these are this project's own libraries, which run nothing when they are loaded.
    Ok(Box::leak(Box::new(unsafe { Library::new(path) }?)))
}

pub fn engine(path: &str) -> Result<[Contender; 2], Error> {
    let library = open(path)?;
    // SAFETY: this is the signature in rowpuzzle.h.
    let solve = *unsafe { library.get::<Solvable>(b"rowpuzzle_solvable") }?;
    // SAFETY: so is this.
    let find = *unsafe { library.get::<Path>(b"rowpuzzle_shortest_path") }?;
    let solvable = move |row: &[i32]| {
        let mut solvable = false;
        // SAFETY: the pointers are to a whole row and to one bool.
        let status = unsafe { solve(0, row.as_ptr(), row.len(), &raw mut solvable) };
        (status == 0).then_some(solvable)
    };
    let shortest_path = move |row: &[i32]| {
        let (mut path, mut found, len) = (Vec::with_capacity(row.len()), 0, row.len());
        // SAFETY: the pointers are to a whole row, to room for as many positions, and to one size.
        let status = unsafe { find(0, row.as_ptr(), len, path.as_mut_ptr(), len, &raw mut found) };
        (status == 0).then_some(found > 0)
    };
    Ok([
        Contender::new("engine", Role::Engine, solvable),
        Contender::new("shortest_path", Role::Other, shortest_path),
    ])
}

pub fn peers(path: &str) -> Result<Vec<Contender>, Error> {
    let library = open(path)?;
    let peer = |(name, role)| {
        // SAFETY: every function in the peers folder has this signature.
        let solve = *unsafe { library.get::<Peer>(format!("peer_{name}").as_bytes()) }?;
        Ok(Contender::new(name, role, move |row| {
            // SAFETY: the pointer is to a whole row, and every family's rows are valid.
            let answer = unsafe { solve(0, row.as_ptr(), row.len()) };
            (answer >= 0).then_some(answer == 1)
        }))
    };
    let peers = [
        ("bfs", Role::HandWritten),
        ("dfs", Role::HandWritten),
        ("recursive", Role::Recursive),
        ("read", Role::ReadOnly),
    ];
    peers.into_iter().map(peer).collect()
}
