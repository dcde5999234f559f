//! Runs a solution many times for the cost of starting its runtime once.
//!
//! ```text
//! gridescape ── an input ──> server.py        ── new globals ────────> the solution
//!            <── a status ── server.cjs       ── a new call ─────────> the solution
//!                            QuickServer.java ── a new class loader ─> the solution
//! ```
//!
//! A server runs one input at a time, so each worker gets its own. Every run starts before the
//! solution's first line. A server ends if it cannot keep one run from affecting the next, and the
//! input then gets a plain run. [`channel`] has the protocol, which is the same on every system.

mod channel;
mod java;
mod plain_run;
mod server;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use self::java::JavaServer;
pub(crate) use self::plain_run::{PlainRun, Served};
use self::server::Server;
use crate::Result;
use crate::run::Run;

/// After this many servers have died or failed to start, no more are tried.
const MAX_LOSSES: usize = 3;

/// Each Python process has its own order for a set of strings, on which an answer may depend. So a
/// server takes only this many runs, or this share of all runs so far. The first 300 see 20 orders.
const FEWEST_PYTHON_RUNS: usize = 8;
const SHARE_OF_PYTHON_RUNS: usize = 8;

/// The servers of one solution. Dropping this ends them.
#[derive(Debug, Default)]
pub(crate) struct Servers {
    idle: Mutex<Vec<Server>>,
    runs: AtomicUsize,
    losses: AtomicUsize,
    java: JavaServer,
}

impl Servers {
    /// Gives `None` if the input needs a plain run.
    pub(crate) fn run(
        &self,
        plain: &PlainRun,
        input: &[u8],
        cancel: &AtomicBool,
    ) -> Result<Option<Run>> {
        if self.losses.load(Ordering::Relaxed) >= MAX_LOSSES {
            return Ok(None);
        }
        let Some(mut server) = self.take_or_start(plain)? else {
            return Ok(None);
        };
        let run = server.run(input, plain.limits, cancel)?;
        let runs = self.runs.fetch_add(1, Ordering::Relaxed);
        let most_runs = match plain.served {
            Served::Python { .. } => FEWEST_PYTHON_RUNS.max(runs / SHARE_OF_PYTHON_RUNS),
            Served::Jvm | Served::Node => usize::MAX,
        };
        if run.is_none() {
            self.losses.fetch_add(1, Ordering::Relaxed);
        } else if server.runs < most_runs && server.make_ready() {
            self.idle().push(server);
        }
        Ok(run)
    }

    fn take_or_start(&self, plain: &PlainRun) -> Result<Option<Server>> {
        let idle = self.idle().pop();
        if let Some(server) = idle.filter(|server| server.can_give(plain.limits)) {
            return Ok(Some(server));
        }
        let command = match plain.served {
            Served::Python { .. } => plain
                .with_server("gridescape_server.py", gridescape_source::drivers::python::SERVER)?,
            Served::Node => {
                plain.with_server("gridescape-server.cjs", include_str!("server.cjs"))?
            }
            Served::Jvm => match self.java.command(plain)? {
                Some(command) => command,
                None => return Ok(None),
            },
        };
        let server = Server::start(command, plain)?;
        if server.is_none() {
            self.losses.fetch_add(1, Ordering::Relaxed);
        }
        Ok(server)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
