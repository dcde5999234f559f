//! Linux: measures through /proc, and also ends processes that have left their group.
//!
//! This process is a "subreaper": when a descendant loses its parent, the kernel makes it a child
//! of our first thread, however it has detached itself. Those children are killed after each run.

use std::fs;
use std::os::fd::OwnedFd;
use std::sync::LazyLock;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit, Signal, WaitOptions};

use super::Usage;
use crate::run::Limits;

/// No file that a program writes may be larger.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// Children that a shell left to this process before it began, as for `2> >(tee log)`.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(|| {
    let _ = process::set_child_subreaper(Some(process::getpid()));
    adopted()
});

pub(super) fn adopt_orphans() {
    LazyLock::force(&INHERITED);
}

/// Kills the adopted processes that belong to none of the runs of `leaders`.
pub(super) fn end_orphans(leaders: &[Pid]) {
    let is_stray = |pid: &Pid| {
        let is_spared = |group: Pid| group == process::getpgrp() || leaders.contains(&group);
        !INHERITED.contains(pid)
            && !leaders.contains(pid)
            && process::getpgid(Some(*pid)).is_ok_and(|group| !is_spared(group))
    };
    // Each death hands us the children of the dead, so this repeats down the generations.
    loop {
        let mut strays = adopted();
        strays.retain(|pid| is_stray(pid) && process::kill_process(*pid, Signal::KILL).is_ok());
        if strays.is_empty() {
            return;
        }
        for pid in strays {
            let _ = retry_on_intr(|| process::waitpid(Some(pid), WaitOptions::empty()));
        }
    }
}

fn adopted() -> Vec<Pid> {
    pids_in(&read(format!("/proc/self/task/{}/children", std::process::id()))).collect()
}

pub(super) struct Watch(Option<OwnedFd>);

impl Watch {
    pub(super) fn new(leader: Pid, limits: &Limits) -> Self {
        // Backstops, which hold even if this process is killed without a chance to clean up.
        let cores = rayon::current_num_threads() as u64;
        let seconds = (limits.time.as_secs() + 2).saturating_mul(cores + 1);
        for (resource, value) in [(Resource::Cpu, seconds), (Resource::Fsize, MAX_FILE_BYTES)] {
            let limit = Rlimit { current: Some(value), maximum: Some(value.saturating_add(1)) };
            let _ = process::prlimit(Some(leader), resource, limit);
        }
        Self(process::pidfd_open(leader, PidfdFlags::empty()).ok())
    }

    /// Sleeps for at most `time`, and not much beyond the leader's end.
    pub(super) fn pause(&self, time: Duration) {
        match &self.0 {
            Some(pidfd) => {
                let timeout = Timespec::try_from(time).unwrap_or_default();
                let _ = poll(&mut [PollFd::new(pidfd, PollFlags::IN)], Some(&timeout));
            }
            None => std::thread::sleep(time.min(Duration::from_micros(300))),
        }
    }

    pub(super) fn usage(&self, leader: Pid) -> Usage {
        let (mut ticks, mut resident, mut peak, mut is_busy) = (0, 0, 0, false);
        let mut pending = vec![leader];
        while let Some(pid) = pending.pop() {
            let folder = format!("/proc/{}", pid.as_raw_nonzero());
            // Fields 14 to 17 in proc_pid_stat(5): its own time, and that of children it reaped.
            let stat = read(format!("{folder}/stat"));
            ticks += after_name(&stat).skip(11).take(4).flat_map(str::parse::<u64>).sum::<u64>();
            let status = read(format!("{folder}/status"));
            resident += kilobytes(&status, "VmRSS:");
            peak = peak.max(kilobytes(&status, "VmHWM:"));
            for task in fs::read_dir(format!("{folder}/task")).into_iter().flatten().flatten() {
                is_busy = is_busy
                    || matches!(
                        after_name(&read(task.path().join("stat"))).next(),
                        Some("R" | "D")
                    );
                pending.extend(pids_in(&read(task.path().join("children"))));
            }
        }
        let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        Usage { cpu, memory: resident.max(peak) * 1024, is_busy }
    }
}

/// Empty if the process has gone.
fn read(path: impl AsRef<std::path::Path>) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

fn pids_in(list: &str) -> impl Iterator<Item = Pid> {
    list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
}

/// The fields of a `stat` file from the third on. The second is a name, which may hold anything.
fn after_name(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit_once(')').map_or("", |(_, rest)| rest).split_whitespace()
}

fn kilobytes(status: &str, key: &str) -> u64 {
    let value = status.lines().find_map(|line| line.strip_prefix(key));
    value.and_then(|value| value.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}
