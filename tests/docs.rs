//! Runs the `console` blocks of the docs. A line that begins `$ ` is a command, and the lines under it are its output,
//! in which `...` stands for any text. A fence with `file=NAME` is a file that later commands on its page can read.
#![cfg(all(feature = "cli", unix))]

use std::fs;
use std::path::Path;
use std::process::Command;

/// Each fenced block's first line and contents.
fn fences(page: &str) -> Vec<(&str, String)> {
    let (mut lines, mut found) = (page.lines(), Vec::new());
    while let Some(opening) = lines.find(|line| line.starts_with("```")) {
        let info = opening.trim_start_matches('`');
        let closing = &opening[..opening.len() - info.len()];
        found.push((info, lines.by_ref().take_while(|&line| line != closing).flat_map(|it| [it, "\n"]).collect()));
    }
    found
}

fn fits(printed: &str, shown: &str) -> bool {
    // Dots that touch a word or other dots may be a maze's floor.
    let pattern = shown.replace("\n...\n", "\n\0").replace(" ... ", " \0 ").replace(" ...\n", " \0\n");
    let Some((first, others)) = pattern.split_once('\0') else { return printed == shown };
    let (middle, last) = others.rsplit_once('\0').unwrap_or(("", others));
    let rest = printed.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    rest.and_then(|rest| middle.split('\0').try_fold(rest, |rest, part| Some(rest.split_once(part)?.1))).is_some()
}

#[test]
fn every_command_in_the_docs_prints_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let bin = Path::new(env!("CARGO_BIN_EXE_mazelab")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let pages = ["docs", "docs/guides"].into_iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let pages = pages.map(|entry| entry.unwrap().path()).filter(|it| it.extension() == Some("md".as_ref()));
    let (mut count, mut wrong) = (0, Vec::new());
    for page in pages.chain([root.join("README.md")]) {
        let folder = tempfile::tempdir().unwrap();
        for shared in ["problems", "tests"] {
            std::os::unix::fs::symlink(root.join(shared), folder.path().join(shared)).unwrap();
        }
        for (info, text) in fences(&fs::read_to_string(&page).unwrap()) {
            if let Some(name) = info.split(' ').find_map(|word| word.strip_prefix("file=")) {
                fs::write(folder.path().join(name), &text).unwrap();
            }
            for example in format!("\n{text}").split("\n$ ").skip(1).filter(|_| info == "console") {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let script = format!("exec 2>&1; {command}");
                let run = Command::new("sh").args(["-c", &script]).current_dir(&folder).env("PATH", &path).output();
                let printed = String::from_utf8(run.unwrap().stdout).unwrap();
                let [printed, shown] = [&printed, shown].map(|text| format!("\n{}\n", text.trim_end()));
                if !fits(&printed, &shown) {
                    wrong.push(format!("{}: {command}{printed}", page.display()));
                }
                count += 1;
            }
        }
    }
    assert!(count > 0 && wrong.is_empty(), "of {count} commands, these differ:\n{}", wrong.join("\n"));
}
