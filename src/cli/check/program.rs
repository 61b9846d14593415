//! A program to check: a command as it was given, or a source that is built when it is first run.

use super::family;
use super::messages;
use super::process::Process;
use super::toolchain::{Build, Built};
use crate::check::{Ending, INPUT_FILE, Language, Outcome, Resources, Source};
use crate::messages::say;
use crate::problem::Problem;
use std::collections::hash_map::{Entry, HashMap};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A call with more input than this gets a process of its own, so that its time and memory are its alone.
const MOST_BYTES_SERVED: usize = 2000;
/// LeetCode has these, so it is no fault in a program that this machine lacks one.
const LEETCODE_MODULES: [&str; 2] = ["lodash", "sortedcontainers"];
const BETWEEN_SWEEPS: Duration = Duration::from_millis(250);

/// The folder that programs are built and run in. When it is dropped, nothing that they started is left running.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix("mazelab-")?;
        family::take_charge(folder.path().into())?;
        Ok(Self(folder))
    }

    fn new_folder(&self) -> io::Result<PathBuf> {
        Ok(TempDir::new_in(self.0.path())?.keep())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        family::end_unwanted();
    }
}

pub enum Origin {
    Command(Vec<OsString>),
    /// With the folder that it was read from.
    Source(Source, PathBuf),
}

impl Origin {
    /// A source file, whose extension tells its language.
    pub fn read(problem: Problem, file: &Path) -> io::Result<Self> {
        let bytes = fs::read(file)?;
        let language = file.extension().and_then(|extension| Language::named(extension.to_str()?));
        let language = language.ok_or_else(|| io::Error::other(messages::UNKNOWN_LANGUAGE.english))?;
        // What is not UTF-8 is nearly always in a comment.
        let source = Source::new(problem, language, &encoding_rs::UTF_8.decode(&bytes).0);
        Ok(Self::Source(source, std::path::absolute(file)?.with_file_name("")))
    }

    pub fn source(&self) -> Option<&Source> {
        if let Self::Source(source, _) = self { Some(source) } else { None }
    }
}

/// The program, built with some of its prints silenced.
struct Version {
    built: Built,
    folder: PathBuf,
    /// Any other file in the folder was written by the program.
    own_files: Vec<PathBuf>,
    server: Option<Process>,
}

pub struct Program<'a> {
    origin: Origin,
    scratch: &'a Scratch,
    versions: HashMap<Vec<usize>, Version>,
    last_sweep: Instant,
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

impl<'a> Program<'a> {
    pub fn new(origin: Origin, scratch: &'a Scratch) -> Self {
        Self { origin, scratch, versions: HashMap::new(), last_sweep: Instant::now() }
    }

    /// What the program did, and what it used. A function's result is in the output as `answer_in` finds it.
    pub fn run(&mut self, input: &str, muted: &[usize], allowed: Resources) -> io::Result<(Outcome, Resources)> {
        let (mut outcome, used) = self.run_version(input, muted, allowed)?;
        let folder = format!("{}{}", self.versions[muted].folder.display(), std::path::MAIN_SEPARATOR);
        outcome.errors = outcome.errors.replace(&folder, "");
        let lacks =
            |module: &&str| ["module", "named"].iter().any(|it| outcome.errors.contains(&format!("{it} '{module}'")));
        if let Some(module) = LEETCODE_MODULES.into_iter().find(lacks) {
            return Err(io::Error::other(say!(messages::NEEDS_MODULE, module).english()));
        }
        Ok((outcome, used))
    }

    fn run_version(&mut self, input: &str, muted: &[usize], allowed: Resources) -> io::Result<(Outcome, Resources)> {
        if self.last_sweep.elapsed() > BETWEEN_SWEEPS {
            family::end_unwanted();
            self.last_sweep = Instant::now();
        }
        let version = match self.versions.entry(muted.into()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Version::new(&self.origin, muted, self.scratch, allowed)?),
        };
        let folder = &version.folder;
        let words = match &version.built {
            Ok(words) => words,
            Err(errors) => {
                let errors = errors.clone();
                return Ok((
                    Outcome { ending: Ending::Uncompiled, output: String::new(), errors },
                    Resources::default(),
                ));
            }
        };
        let (mut command, scratch) = (Command::new(&words[0]), self.scratch.0.path());
        command.args(&words[1..]);
        if let Origin::Source(source, home) = &self.origin {
            command.current_dir(folder).env("ONLINE_JUDGE", "1");
            command.env("MAZELAB_SOURCE_FOLDER", home).env("NODE_PATH", home.join("node_modules"));
            let is_slow_to_start = !matches!(source.language, Language::C | Language::Cpp);
            if source.function.is_some() && is_slow_to_start && input.len() <= MOST_BYTES_SERVED {
                let is_fresh = version.server.is_none();
                let start = || Process::start(command.stdin(Stdio::piped()), scratch);
                let mut server = version.server.take().map_or_else(start, Ok)?;
                let (outcome, used) = server.call(input, allowed)?;
                version.server = (outcome.ending == Ending::Finished && !server.has_exited()).then_some(server);
                // An earlier call may have left the process unfit, so a crash counts only in a fresh one.
                if is_fresh || outcome.ending != Ending::Crashed {
                    return Ok((outcome, used));
                }
            }
        }
        // A file, as on a judge: fast readers ask for the size of their input, or take it in one read.
        fs::write(folder.join(INPUT_FILE), input)?;
        let process = Process::start(command.stdin(File::open(folder.join(INPUT_FILE))?), scratch)?;
        let (mut outcome, used) = process.finish(allowed)?;
        for written in files_in(folder)?.iter().filter(|file| file.is_file() && !version.own_files.contains(file)) {
            if outcome.output.is_empty() {
                outcome.output = String::from_utf8_lossy(&fs::read(written)?).into();
            }
            fs::remove_file(written)?;
        }
        Ok((outcome, used))
    }
}

impl Version {
    fn new(origin: &Origin, muted: &[usize], scratch: &Scratch, allowed: Resources) -> io::Result<Self> {
        let folder = scratch.new_folder()?;
        let built = match origin {
            Origin::Command(words) => Ok(words.clone()),
            Origin::Source(source, home) => {
                Build { source, muted, home, folder: &folder, megabytes: allowed.megabytes }.run()?
            }
        };
        let own_files = [files_in(&folder)?, vec![folder.join(INPUT_FILE)]].concat();
        Ok(Self { built, folder, own_files, server: None })
    }
}
