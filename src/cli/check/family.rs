//! The processes that this one has started, with all that they started: what they use, and how they are ended.
//!
//! They stay in this process's group, so that whatever a terminal or `timeout` sends to it reaches them too. Those that
//! leave the group are found by their parents.

use crate::check::Resources;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub const MEGABYTE: f64 = (1 << 20) as f64;

/// Children that this process had before it started any, such as the `tee` of a shell's `>(tee log)`. They are spared.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(|| Family::own(&[]).members.split_off(1));

/// The processes that are meant to be running. Nothing is started without this lock.
pub fn wanted() -> MutexGuard<'static, Vec<Pid>> {
    static WANTED: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    LazyLock::force(&INHERITED);
    WANTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process and its descendants.
pub struct Family {
    system: System,
    members: Vec<Pid>,
}

impl Family {
    pub fn of(root: Pid) -> Self {
        Self { system: System::new(), members: vec![root] }
    }

    fn own(except: &[Pid]) -> Self {
        let mut own = Self::of(Pid::from_u32(std::process::id()));
        own.find_members(except);
        own
    }

    fn refresh(&mut self, which: ProcessesToUpdate) {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(which, true, wanted);
    }

    /// Looks through every process of the machine, which takes some milliseconds.
    pub fn find_members(&mut self, except: &[Pid]) {
        self.refresh(ProcessesToUpdate::All);
        self.members.truncate(1);
        let mut next = 0;
        while let Some(&parent) = self.members.get(next) {
            let is_child = |pid: &&Pid| self.system.process(**pid).is_some_and(|it| it.parent() == Some(parent));
            let children = self.system.processes().keys().filter(is_child).filter(|pid| !except.contains(pid));
            let children: Vec<Pid> = children.filter(|pid| !self.members.contains(pid)).copied().collect();
            self.members.extend(children);
            next += 1;
        }
    }

    /// The processor time so far, and the memory now.
    pub fn usage(&mut self) -> Resources {
        self.refresh(ProcessesToUpdate::Some(&self.members.clone()));
        let members = || self.members.iter().filter_map(|&pid| self.system.process(pid));
        Resources {
            seconds: members().map(|it| it.accumulated_cpu_time() as f64 / 1000.0).sum(),
            megabytes: members().map(|it| it.memory() as f64 / MEGABYTE).sum(),
        }
    }
}

/// Sends a signal to all that descends from this process, but for the families of `except`.
fn signal_descendants(signal: sysinfo::Signal, except: &[Pid]) {
    let all = Family::own(&[except, &INHERITED[..]].concat());
    for process in all.members[1..].iter().filter_map(|&pid| all.system.process(pid)) {
        process.kill_with(signal);
    }
}

pub fn end_unwanted() {
    signal_descendants(sysinfo::Signal::Kill, &wanted());
}

/// Readies this process to run programs. If a signal ends it, they and the `scratch` folder go first.
#[cfg(unix)]
pub fn take_charge(scratch: PathBuf) -> std::io::Result<()> {
    use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, setrlimit};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    // Most judges let the stack grow as far as the memory does. Programs inherit this.
    let (_, most) = getrlimit(RLIMIT_STACK)?;
    let _ = setrlimit(RLIMIT_STACK, most.min(512 << 20), most);
    // A process whose parent has ended then becomes this one's child, and can still be found.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _nothing_starts = wanted();
            if signal != SIGTSTP {
                signal_descendants(sysinfo::Signal::Kill, &[]);
                let _ = std::fs::remove_dir_all(&scratch);
                std::process::exit(128 + signal);
            }
            signal_descendants(sysinfo::Signal::Stop, &[]);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            signal_descendants(sysinfo::Signal::Continue, &[]);
        }
    });
    Ok(())
}

/// Ctrl-C reaches every process of a console by itself.
#[cfg(not(unix))]
pub fn take_charge(_scratch: PathBuf) -> std::io::Result<()> {
    Ok(())
}

/// Linux counts a parent's peak memory as its child's too, so a child's figure means something only above this.
pub fn own_peak_megabytes() -> f64 {
    #[cfg(target_os = "linux")]
    if let Ok(usage) = nix::sys::resource::getrusage(nix::sys::resource::UsageWho::RUSAGE_SELF) {
        return usage.max_rss() as f64 / 1024.0 + 1.0;
    }
    0.0
}
