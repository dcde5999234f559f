//! One running server. A run is stopped by ending the whole server.

use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::channel::{Channel, Reply};
use super::plain_run::PlainRun;
use crate::Result;
use crate::os::{Ending, Running, Tree, Usage};
use crate::run::{self, Limits, Run};
use crate::scratch::remove_files;
use crate::streams::Streams;
use crate::watch::{check_interruption, watch};

const LONGEST_START: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct Server {
    process: Process,
    streams: Streams,
    folder: TempDir,
    limits: Limits,
    started: Instant,
    can_go_on: bool,
    pub(super) runs: usize,
}

#[derive(Debug)]
struct Process {
    tree: Tree,
    channel: Channel,
    /// `Timeout` while the run goes on, and `Disconnected` if the server has died.
    reply: std::result::Result<Reply, RecvTimeoutError>,
    /// The server's processor time at the first look in this run.
    cpu_before: Option<Duration>,
}

impl Server {
    /// Gives `None` if this runtime or this solution cannot be served.
    pub(super) fn start(mut command: Command, plain: &PlainRun) -> Result<Option<Self>> {
        check_interruption()?;
        let limits = plain.limits;
        let folder = TempDir::new_in(plain.folder)?;
        let streams = Streams::new(b"")?;
        streams.connect(&mut command)?;
        let channel = Channel::connect(command.current_dir(&folder))?;
        let Ok(tree) = Tree::start(&mut command, plain.confinement, &limits) else {
            return Ok(None);
        };
        drop(command);

        let reply = Err(RecvTimeoutError::Timeout);
        let mut process = Process { tree, channel, reply, cpu_before: None };
        // Cancelling the start would only make the next run pay for it again.
        let never = AtomicBool::new(false);
        watch(&mut process, &streams, Limits { time: LONGEST_START, ..limits }, &never)?;
        // What the runtime prints as it starts would be part of every plain run's output.
        if process.reply.is_err() || !streams.read_stdout(limits)?.is_empty() {
            return Ok(None);
        }
        let started = Instant::now();
        Ok(Some(Self { process, streams, folder, limits, started, can_go_on: true, runs: 0 }))
    }

    /// The sizes of the stack and the heap, and the backstop on time, are set when it starts.
    pub(super) fn can_give(&self, limits: Limits) -> bool {
        limits.memory == self.limits.memory && limits.time <= self.limits.time
    }

    /// Gives `None` if the server has died.
    pub(super) fn run(
        &mut self,
        input: &[u8],
        limits: Limits,
        cancel: &AtomicBool,
    ) -> Result<Option<Run>> {
        self.runs += 1;
        self.can_go_on = false;
        self.streams.empty()?;
        self.process.cpu_before = None;
        self.process.channel.send(input);
        let watched = watch(&mut self.process, &self.streams, limits, cancel)?;
        let (ending, stderr) = match &mut self.process.reply {
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => (self.process.tree.end()?, Vec::new()),
            Ok(Reply { status, can_go_on, stderr }) => {
                // Its peak of memory would count against the next run.
                self.can_go_on = *can_go_on && watched.stopped.is_none();
                let status = if cfg!(unix) { *status & 0xFF } else { *status };
                (Ending::Exited(status), std::mem::take(stderr))
            }
        };
        Ok(Some(Run {
            is_plain: false,
            stderr,
            ..run::collect(&self.streams, limits, watched, ending)?
        }))
    }

    /// Removes what the last run has left. Gives whether the server can take another input.
    pub(super) fn make_ready(&self) -> bool {
        // The backstop on processor time is meant for one run, and an old server would reach it.
        let is_young = self.started.elapsed() < self.limits.time + Duration::from_secs(1);
        self.can_go_on && is_young && remove_files(self.folder.path()).is_ok()
    }
}

impl Running for Process {
    fn ends_within(&mut self, time: Duration) -> bool {
        self.reply = self.channel.reply_within(time);
        !matches!(self.reply, Err(RecvTimeoutError::Timeout))
    }

    fn usage(&mut self) -> Usage {
        let usage = self.tree.usage();
        let before = *self.cpu_before.get_or_insert(usage.cpu);
        Usage { cpu: usage.cpu.saturating_sub(before), ..usage }
    }
}
