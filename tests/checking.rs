//! `mazelab check`, on real programs. They are in C, since whatever links Rust compiles that too.

#![cfg(all(feature = "cli", unix))]

use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread::sleep;
use std::time::Duration;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn compiled(name: &str) -> String {
    let program = scratch(name);
    let status = Command::new("cc").arg(format!("tests/programs/{name}.c")).arg("-o").arg(&program).status();
    assert!(status.unwrap().success());
    program.to_str().unwrap().into()
}

fn check(options: &[&str], program: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_mazelab")).arg("check").args(options).arg("--").args(program).output().unwrap()
}

fn report(options: &[&str], program: &[&str]) -> Value {
    let output = check(&[options, &["--json"]].concat(), program);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "accepted")));
    report
}

#[test]
fn each_program_gets_its_verdict_and_its_mistake() {
    let (rescue, keys) = (compiled("rescue"), compiled("keys"));
    for (problem, program, variant, verdict, mistake) in [
        ("rescue", &rescue, "right", "accepted", None),
        ("rescue", &rescue, "last-friend", "wrong_answer", Some("one_start_only")),
        ("rescue", &rescue, "plain-queue", "wrong_answer", Some("fewest_moves")),
        ("rescue", &rescue, "counts-cells", "wrong_answer", Some("off_by_one")),
        ("rescue", &rescue, "best-kept", "wrong_answer", Some("state_kept_between_cases")),
        ("rescue", &rescue, "size-reversed", "wrong_answer", Some("rows_cols_swapped")),
        ("rescue", &rescue, "no-line-feed", "bad_format", None),
        ("baekjoon-1194", &keys, "right", "accepted", None),
        ("baekjoon-1194", &keys, "visited-by-cell", "wrong_answer", Some("visited_ignores_state")),
        ("baekjoon-1194", &keys, "stack", "wrong_answer", Some("first_route")),
    ] {
        let report = report(&[problem], &[program, variant]);
        assert_eq!([&report["verdict"], &report["mistake"]], [&json!(verdict), &json!(mistake)], "{variant}");
        assert!(report["input"].as_str().is_none_or(|input| input.len() < 30), "{report}");
    }
}

#[test]
fn the_text_shows_the_route_and_both_answers_and_lets_no_escape_through() {
    let saved = scratch("failing.txt");
    let output = check(&["baekjoon-2178", "--save", saved.to_str().unwrap()], &["printf", "\\033[2J7"]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(std::fs::read_to_string(saved).unwrap(), "2 2\n11\n11\n");
    for part in ["Wrong answer", "2 moves: ", "Expected\n  3\n", "printed\n  \\u{1b}[2J7\n", "No one known mistake"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn floods_silence_and_crashes_are_reported() {
    let flood = report(&["rescue"], &["yes"]);
    assert!(flood["verdict"] == "wrong_answer" && flood["hints"][0].as_str().unwrap().contains("stop printing"));
    assert!(report(&["rescue"], &["true"])["hints"][0].as_str().unwrap().contains("read a file"));
    let crash = report(&["rescue"], &["sh", "-c", "echo why >&2; exit 3"]);
    assert_eq!([&crash["verdict"], &crash["errors"]], ["crashed", "why\n(exit status: 3)\n"]);
}

/// A program that leaves a child in a process group of its own. It lists both their IDs in a file.
fn parent_of_strays(ids: &Path) -> [&str; 4] {
    std::fs::write(ids, "").unwrap();
    ["bash", "-c", "set -m; sleep 600 & echo $! $$ >> \"$0\"; wait", ids.to_str().unwrap()]
}

/// Waits until each listed process is in one of these states, or gone.
fn assert_all_become(ids: &Path, states: &[u8]) {
    let ids = std::fs::read_to_string(ids).unwrap();
    assert!(!ids.is_empty());
    for id in ids.split_whitespace() {
        // A process that has been signalled may need a turn on the processor.
        let has_become = |_| {
            sleep(Duration::from_millis(20));
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            state.trim_ascii().first().is_none_or(|state| states.contains(state))
        };
        assert!((0..500).any(has_become), "process {id} lives on");
    }
}

#[test]
fn a_program_that_never_ends_is_stopped_with_its_children() {
    let ids = scratch("children.txt");
    assert_eq!(report(&["baekjoon-2178", "--time-limit", "0.3"], &parent_of_strays(&ids))["verdict"], "too_slow");
    assert_all_become(&ids, b"Z");
}

#[test]
fn nothing_runs_on_after_the_check_is_suspended_or_ended() {
    let ids = scratch("signalled.txt");
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    command.args(["check", "rescue", "--time-limit", "600", "--"]).args(parent_of_strays(&ids));
    let mut check = command.stderr(Stdio::null()).spawn().unwrap();
    while std::fs::read(&ids).unwrap().is_empty() {
        sleep(Duration::from_millis(20));
    }
    let send = |signal: &str| {
        assert!(Command::new("kill").args([signal, &check.id().to_string()]).status().unwrap().success())
    };
    send("-TSTP");
    assert_all_become(&ids, b"T");
    sleep(Duration::from_millis(500));
    send("-QUIT");
    send("-CONT");
    assert_all_become(&ids, b"Z");
    assert_eq!(check.wait().unwrap().code(), Some(131));
}

#[test]
fn bad_usage_and_a_program_that_cannot_start_exit_2() {
    for (options, program) in [
        (&["rescue"][..], &["./no-such-program"][..]),
        (&["rescue"], &[]),
        (&["grid"], &["true"]),
        (&["rescue", "--time-limit", "0"], &["true"]),
    ] {
        let output = check(options, program);
        assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{options:?} {program:?}");
    }
}
