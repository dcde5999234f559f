//! macOS and the BSDs: measures a process group by asking `ps`.
//!
//! A process that leaves its group is neither measured nor ended here.

#![cfg_attr(target_os = "linux", allow(dead_code, reason = "built there only to be tested"))]

use std::cell::Cell;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::Pid;

use super::Usage;
use crate::run::Limits;

/// `ps` costs more than most runs, so it is not asked more often than this.
const INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn adopt_orphans() {}

pub(super) fn end_orphans(_: &[Pid]) {}

pub(super) struct Watch(Cell<(Instant, Usage)>);

impl Watch {
    pub(super) fn new(_: Pid, _: &Limits) -> Self {
        Self(Cell::new((Instant::now(), Usage::default())))
    }

    pub(super) fn pause(&self, time: Duration) {
        std::thread::sleep(time.min(Duration::from_micros(300)));
    }

    pub(super) fn usage(&self, leader: Pid) -> Usage {
        if self.0.get().0.elapsed() >= INTERVAL {
            let usage = usage_in(&table(), leader);
            self.0.set((Instant::now(), usage));
        }
        self.0.get().1
    }
}

fn table() -> String {
    let columns = ["-A", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state="];
    let output = Command::new("ps").args(columns).env("LC_ALL", "C").output();
    output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}

fn usage_in(table: &str, group: Pid) -> Usage {
    let mut usage = Usage::default();
    for line in table.lines() {
        if let [pgid, kilobytes, time, state] = line.split_whitespace().collect::<Vec<_>>()[..]
            && pgid.parse() == Ok(group.as_raw_nonzero().get())
        {
            let parts = time.split(':').flat_map(str::parse::<f64>);
            usage.cpu += Duration::from_secs_f64(parts.fold(0.0, |sum, part| sum * 60.0 + part));
            usage.memory += kilobytes.parse().unwrap_or(0) * 1024;
            usage.is_busy |= state.starts_with(['R', 'D', 'U']);
        }
    }
    usage
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_the_lines_of_one_group() {
        let table = "   1  900 10:00.00 Ss\n  77 2048  0:01.50 S\n  77 1024 00:01:02 R+\n";
        let usage = usage_in(table, Pid::from_raw(77).unwrap());
        assert_eq!((usage.cpu.as_millis(), usage.memory, usage.is_busy), (63_500, 3 << 20, true));
    }

    #[test]
    #[ignore = "needs ps"]
    fn finds_this_process_in_the_real_table() {
        assert!(usage_in(&table(), rustix::process::getpgrp()).memory > 0);
    }
}
