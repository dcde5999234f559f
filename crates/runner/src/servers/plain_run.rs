//! How a solution is run without a server. A server's command is made from this.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use crate::os::Confinement;
use crate::run::Limits;

pub(crate) struct PlainRun<'a> {
    pub(crate) command: Command,
    pub(crate) served: &'a Served,
    pub(crate) limits: Limits,
    /// Where a server may put its files.
    pub(crate) folder: &'a Path,
    pub(crate) confinement: &'a Confinement,
}

/// The server that can take the place of a command.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Served {
    /// For `python FLAGS SCRIPT`, and so many arguments after that.
    Python { arguments: usize },
    /// For `node FLAGS SCRIPT`.
    Node,
    /// For `java FLAGS -cp FOLDER CLASS` and `java FLAGS -jar ARCHIVE`.
    Jvm,
}

impl PlainRun<'_> {
    /// The same command, with a server's script in front of the solution's.
    pub(super) fn with_server(&self, name: &str, text: &str) -> io::Result<Command> {
        // No server may start on a file that is half written.
        static WRITING: Mutex<()> = Mutex::new(());
        let server = self.folder.join(name);
        let _turn = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        if !server.exists() {
            fs::write(&server, text)?;
        }
        let mut arguments: Vec<&OsStr> = self.command.get_args().collect();
        let after_script =
            if let Served::Python { arguments } = self.served { *arguments } else { 0 };
        arguments.insert(arguments.len() - 1 - after_script, server.as_os_str());
        Ok(self.with_arguments(&arguments))
    }

    /// The same program and environment.
    pub(super) fn with_arguments(&self, arguments: &[&OsStr]) -> Command {
        let mut command = Command::new(self.command.get_program());
        command.args(arguments);
        for (name, value) in self.command.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }
}
