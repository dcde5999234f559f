//! All that depends on the operating system: starting, measuring and ending a tree of processes.

use std::time::Duration;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod ps;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

#[cfg(unix)]
pub use unix::*;
#[cfg(not(unix))]
pub use unsupported::*;

/// What a tree of processes has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) cpu: Duration,
    /// Bytes in real use. Address space that is only reserved does not count.
    pub(crate) memory: u64,
    /// Whether any thread is running, or waiting for a processor or the disk.
    pub(crate) is_busy: bool,
}

/// The linker's flag for a large stack, where the limit of a process cannot be raised enough.
pub(crate) const STACK_LINK_FLAG: Option<&str> =
    if cfg!(target_os = "macos") { Some("-Wl,-stack_size,0x10000000") } else { None };
