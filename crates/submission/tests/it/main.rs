//! Reads files, folders and zips made for each test.

mod limits;
mod reading;
mod support;
