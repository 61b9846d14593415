//! The `mazelab` command.

#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The command may exit without reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_prints_exactly_the_judges_output() {
    assert_eq!(run(&["rescue", "tests/cases/judge/rescue-sample.txt"], b""), (0, "13\n".into(), String::new()));
    let sample = include_bytes!("cases/judge/treasure-sample.txt");
    for arguments in [&[][..], &["treasure"], &["-"], &["tests/cases/judge/treasure-sample.txt"]] {
        let (status, output, notes) = run(arguments, sample);
        assert_eq!((status, output.as_str()), (0, "YES\nNO\n"));
        assert!(notes.starts_with("note: case 2: Door A needs 2 keys"), "{notes}");
    }
}

#[test]
fn an_algorithm_answers_with_its_own_route() {
    assert_eq!(run(&["--algorithm", "bfs-naive"], b"rxxxa\n.....").1, "7\n");
    assert_eq!(run(&["--algorithm", "dfs", "--order", "DRUL"], b"r.a\n...").1, "4\n");
}

#[test]
fn bad_input_exits_1_with_its_place_and_no_output() {
    let (status, output, error) = run(&[], b"1 2\nra\n2 3\nr.a\n.?.\n");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(error.contains("Line 5, column 2: \"?\""), "{error}");
    let (status, _, error) = run(&["no-such-file"], b"");
    assert!(status == 1 && error.contains("no-such-file"));
}

#[test]
fn bad_usage_exits_2() {
    for arguments in [&["--algorithm", "bsf"][..], &["--order", "UUUU"], &["maze", "file"], &["--nope"]] {
        assert_eq!(run(arguments, b"ra").0, 2, "{arguments:?}");
    }
}
