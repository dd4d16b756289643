//! The contenders in shared libraries. Each pays for one real call a row, as a C program would.

#![allow(unsafe_code)]

use libloading::{Error, Library};

use crate::measure::{Contender, Role};

type Engine = unsafe extern "C" fn(usize, *const i32, usize, *mut bool) -> i32;
type Peer = unsafe extern "C" fn(usize, *const i32, usize) -> i32;

/// The library stays loaded until the process ends, so its functions stay valid.
fn open(path: &str) -> Result<&'static Library, Error> {
    // SAFETY: these are this project's own libraries, which run nothing when they are loaded.
    Ok(Box::leak(Box::new(unsafe { Library::new(path) }?)))
}

pub fn engine(path: &str) -> Result<Contender, Error> {
    // SAFETY: this is the signature in rowpuzzle.h.
    let solve = *unsafe { open(path)?.get::<Engine>(b"rowpuzzle_solvable") }?;
    Ok(Contender::new("engine", Role::Engine, move |row| {
        let mut solvable = false;
        // SAFETY: the pointers are to a whole row and to one bool.
        let status = unsafe { solve(0, row.as_ptr(), row.len(), &raw mut solvable) };
        (status == 0).then_some(solvable)
    }))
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
        ("unchecked", Role::Other),
        ("read", Role::ReadOnly),
    ];
    peers.into_iter().map(peer).collect()
}
