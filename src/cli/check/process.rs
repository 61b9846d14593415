//! One run of a program, held to its limits. It is not sandboxed.

use super::family::{self, Family, MEGABYTE};
use crate::check::{Ending, MAX_OUTPUT_BYTES, Outcome, Resources, answer_in};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ChildStdin, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use sysinfo::Pid;
use wait4::{ResUse, Wait4};

/// Standard error is emptied when it passes this, so that it cannot fill the disk.
const MOST_ERROR_BYTES: u64 = 8 << 20;
/// How many lines of standard error are kept from its start, where Java and Node name an error, and from its end, where Python does.
const ERROR_LINES: usize = 10;
const LONGEST_WAIT: Duration = Duration::from_millis(4);
const BETWEEN_SEARCHES: Duration = Duration::from_millis(100);
/// How the languages say that they were refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "Fatal JavaScript invalid size"];

pub struct Process {
    pid: Pid,
    family: Family,
    exit: Receiver<io::Result<ResUse>>,
    has_exited: bool,
    /// A driver that serves one call after another is given each through this.
    calls: Option<ChildStdin>,
    /// Files, as on a judge. Unlike pipes they need no reader, and no child that is left behind can hold them open.
    output: File,
    errors: File,
}

impl Process {
    /// If the command's standard input is a pipe, the process is taken for a driver that serves calls.
    pub fn start(command: &mut Command, scratch: &Path) -> io::Result<Self> {
        let file = || tempfile::Builder::new().append(true).tempfile_in(scratch).map(|file| file.into_file());
        let (output, errors, mut wanted) = (file()?, file()?, family::wanted());
        let mut child = command.stdout(output.try_clone()?).stderr(errors.try_clone()?).spawn()?;
        let (pid, calls, (sender, exit)) = (Pid::from_u32(child.id()), child.stdin.take(), mpsc::channel());
        wanted.push(pid);
        std::thread::spawn(move || sender.send(child.wait4()));
        Ok(Self { pid, family: Family::of(pid), exit, has_exited: false, calls, output, errors })
    }

    /// Gives a driver one call's arguments, and waits for its answer.
    pub fn call(&mut self, arguments: &str, allowed: Resources) -> io::Result<(Outcome, Resources)> {
        self.output.set_len(0)?;
        self.errors.set_len(0)?;
        let before = self.family.usage().seconds;
        // If the driver has died, the wait says how.
        let _ = self.calls.as_mut().map(|calls| calls.write_all(arguments.as_bytes()));
        self.watch(allowed, before)
    }

    pub fn finish(mut self, allowed: Resources) -> io::Result<(Outcome, Resources)> {
        self.watch(allowed, 0.0)
    }

    /// Only processor time counts, so a busy machine makes no program too slow. One that just waits is stopped too.
    fn watch(&mut self, allowed: Resources, before: f64) -> io::Result<(Outcome, Resources)> {
        let (mut used, mut status) = (Resources::default(), None);
        let (mut waited, mut last_busy, mut last_search) = (Duration::ZERO, Duration::ZERO, Duration::ZERO);
        let ending = loop {
            let began = Instant::now();
            let exit = self.exit.recv_timeout(LONGEST_WAIT.min(waited / 8 + Duration::from_micros(100))).ok();
            // A longer gap means that this process was suspended.
            waited += began.elapsed().min(BETWEEN_SEARCHES);
            if let Some(ResUse { status: ended, rusage }) = exit.transpose()? {
                let peak = Some(rusage.maxrss as f64 / MEGABYTE).filter(|&peak| peak > family::own_peak_megabytes());
                used.seconds = used.seconds.max((rusage.utime + rusage.stime).as_secs_f64() - before);
                used.megabytes = used.megabytes.max(peak.unwrap_or(0.0));
                (status, self.has_exited) = (Some(ended), true);
            } else if waited > Duration::from_millis(2) {
                if waited - last_search > BETWEEN_SEARCHES {
                    self.family.find_members(&[]);
                    last_search = waited;
                }
                let now = self.family.usage();
                if now.seconds - before > used.seconds {
                    (used.seconds, last_busy) = (now.seconds - before, waited);
                }
                used.megabytes = used.megabytes.max(now.megabytes);
            }
            if self.errors.metadata()?.len() > MOST_ERROR_BYTES {
                self.errors.set_len(0)?;
            }
            let is_idle = (waited - last_busy).as_secs_f64() > allowed.seconds.max(1.0)
                || waited.as_secs_f64() > 20.0 * allowed.seconds.max(1.0);
            match status {
                _ if used.megabytes > allowed.megabytes => break Ending::OutOfMemory,
                _ if self.output.metadata()?.len() > MAX_OUTPUT_BYTES as u64 => break Ending::Flooded,
                _ if used.seconds > allowed.seconds => break Ending::TimedOut,
                Some(status) if status.success() => break Ending::Finished,
                Some(_) => break Ending::Crashed,
                None if self.calls.is_some() && answer_in(&text_of(&self.output)?).1.is_some() => {
                    break Ending::Finished;
                }
                None if is_idle => break Ending::TimedOut,
                None => {}
            }
        };
        let mut errors = text_of(&self.errors)?;
        let is_refused = ending == Ending::Crashed && OUT_OF_MEMORY.iter().any(|words| errors.contains(words));
        errors = head_and_tail(&errors);
        errors.extend(status.filter(|status| !status.success()).map(|status| format!("({status})\n")));
        let ending = if is_refused { Ending::OutOfMemory } else { ending };
        Ok((Outcome { ending, output: text_of(&self.output)?, errors }, used))
    }

    pub fn has_exited(&self) -> bool {
        self.has_exited
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        family::wanted().retain(|&pid| pid != self.pid);
        if !self.has_exited {
            family::end_unwanted();
            let _ = self.exit.recv_timeout(Duration::from_secs(5));
        }
    }
}

fn text_of(mut file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_ERROR_BYTES.max(MAX_OUTPUT_BYTES as u64)).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn head_and_tail(text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > 2 * ERROR_LINES + 1 {
        lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["[...]"]);
    }
    lines.iter().flat_map(|line| line.chars().take(400).chain(['\n'])).collect()
}
