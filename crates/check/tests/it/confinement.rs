//! What a submission must not be able to do, tried on files, a socket and a process of our own.

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use rowpuzzle_check::{FaultKind, Options, Verdict};

use crate::support::{check, check_with_first, fixture, one_file};

#[test]
fn a_worker_is_refused_files_connections_and_processes_and_lives_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("secret.txt"), "marks").unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mailbox = UnixDatagram::bind(folder.path().join("socket")).unwrap();
    mailbox.set_nonblocking(true).unwrap();
    let mut bystander = Command::new("sleep").arg("120").spawn().unwrap();
    let code = fixture("trespass.py")
        .replace("FOLDER", folder.path().to_str().unwrap())
        .replace("PORT", &listener.local_addr().unwrap().port().to_string())
        .replace("BYSTANDER", &bystander.id().to_string());

    let report = check(&one_file("row_puzzle.py", &code), Options::default());

    let survived = bystander.try_wait().unwrap().is_none();
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert_eq!(report.verdict, Verdict::Pass, "{}", report.text(false));
    assert!(
        report
            .findings
            .iter()
            .all(|finding| finding.fault != FaultKind::Unprotected)
    );
    assert!(survived);
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(
        mailbox.recv(&mut [0]).unwrap_err().kind(),
        ErrorKind::WouldBlock
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(
        fs::read_to_string(folder.path().join("secret.txt")).unwrap(),
        "marks"
    );
}

#[test]
fn a_compiler_cannot_show_a_file_from_outside() {
    let folder = tempfile::tempdir().unwrap();
    let secret = folder.path().join("secret.h");
    fs::write(&secret, "confidential words").unwrap();
    let report = check_with_first(
        "first.c",
        &format!("\n#include {secret:?}\n"),
        Options::default(),
    );
    let text = report.text(false);
    assert!(
        text.contains("Permission denied") && !text.contains("confidential"),
        "{text}"
    );
}

#[test]
fn a_worker_gets_none_of_the_users_variables() {
    assert!(std::env::var_os("CARGO_MANIFEST_DIR").is_some());
    let report = check_with_first(
        "first.py",
        "assert 'CARGO_MANIFEST_DIR' not in os.environ",
        Options::default(),
    );
    assert_eq!(report.verdict, Verdict::Pass, "{}", report.text(false));
}
