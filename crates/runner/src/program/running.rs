//! Runs a program that is built.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;

use gridescape_source::site::Speed;

use super::language::tooling;
use super::{Program, jvm, trouble};
use crate::run::{self, Ending, Limits, MEGABYTE, Run};
use crate::servers::PlainRun;
use crate::{Result, Unusable, environment, machine};

/// On a smaller input, only recursion that never ends can use up the usual stack.
const LARGE_FOR_THE_JVM: usize = 100_000;

/// A build for an experiment is not on trial.
const MEMORY_OF_OTHER_BUILDS: u64 = 1024 * MEGABYTE;

impl Program {
    pub(super) fn run_afresh(
        &self,
        input: &[u8],
        limits: Limits,
        cancel: &AtomicBool,
    ) -> Result<Run> {
        let (mut command, mut with_runtime) = self.command_for(limits);
        let mut run = self.run_command(command, input, with_runtime, cancel)?;
        let is_jvm = self.speed() == Speed::Jvm && self.launch.takes_flags;
        if is_jvm && input.len() >= LARGE_FOR_THE_JVM && run.is_too_deep() {
            let args = [&[jvm::largest_stack_flag()], &self.launch.args[..]].concat();
            (command, with_runtime) = self.command_with(&self.launch.executable, &args, limits);
            with_runtime.memory = with_runtime.memory.saturating_add(jvm::LARGEST_STACK);
            run = self.run_command(command, input, with_runtime, cancel)?;
        }
        if let Some(fault) = machine::fault_of_runtime(&run, self.language, input) {
            return Err(fault.into());
        }
        self.interpret(run, &with_runtime)
    }

    pub(super) fn run_command(
        &self,
        command: Command,
        input: &[u8],
        limits: Limits,
        cancel: &AtomicBool,
    ) -> Result<Run> {
        self.in_empty_folder(command, |command| {
            run::run_confined(command, &self.confinement, input, limits, cancel)
        })
    }

    /// `None` if the input needs a plain run.
    pub(super) fn run_on_a_server(
        &self,
        input: &[u8],
        limits: Limits,
        cancel: &AtomicBool,
    ) -> Result<Option<Run>> {
        let Some(served) = &self.launch.served else { return Ok(None) };
        let (command, limits) = self.command_for(limits);
        let (folder, confinement) = (self.folder.path(), &self.confinement);
        let plain = PlainRun { command, served, limits, folder, confinement };
        self.servers.run(&plain, input, cancel)?.map(|run| self.interpret(run, &limits)).transpose()
    }

    pub(super) fn leaves_unread(&self, input: &[u8], limits: Limits) -> Result<bool> {
        let (command, limits) = self.command_for(limits);
        self.in_empty_folder(command, |command| {
            run::ignores_input(command, &self.confinement, input, limits)
        })
    }

    /// Runs another `executable` that is made from the same source.
    pub(super) fn run_other_build(
        &self,
        executable: &Path,
        variables: &[(&str, &str)],
        input: &[u8],
        limits: Limits,
    ) -> Result<Run> {
        let mut command = self.clean_command(executable.as_os_str());
        command.envs(variables.iter().copied());
        let limits = Limits { memory: MEMORY_OF_OTHER_BUILDS, ..limits };
        let run = self.run_command(command, input, limits, &AtomicBool::new(false))?;
        Ok(Run { stderr: self.renames.apply(&run.stderr).into_bytes(), ..run })
    }

    pub(super) fn in_empty_folder<T>(
        &self,
        mut command: Command,
        run: impl FnOnce(Command) -> Result<T>,
    ) -> Result<T> {
        if !self.in_scratch_folder {
            return run(command);
        }
        let scratch = self.scratch_folders.take(self.folder.path())?;
        command.current_dir(&scratch);
        let result = run(command)?;
        self.scratch_folders.give_back(scratch);
        Ok(result)
    }

    /// The command, and the limits with room for the runtime itself.
    pub(super) fn command_for(&self, limits: Limits) -> (Command, Limits) {
        self.command_with(&self.launch.executable, &self.launch.args, limits)
    }

    /// The same for something else that runs as the program does.
    pub(super) fn command_with(
        &self,
        executable: &OsStr,
        args: &[OsString],
        limits: Limits,
    ) -> (Command, Limits) {
        let tooling = tooling(self.language);
        let mut command = self.clean_command(executable);
        if self.launch.takes_flags {
            command.args((tooling.flags)(&limits, &self.macros));
        }
        command.args(args);
        let memory = limits.memory.saturating_add((tooling.own_memory)(&limits));
        (command, Limits { memory, ..limits })
    }

    fn clean_command(&self, executable: &OsStr) -> Command {
        let mut command = Command::new(executable);
        command.envs(self.launch.variables.iter().cloned());
        command.envs(self.macros.iter().map(|name| (name, "1")));
        command.env("PYTHONDONTWRITEBYTECODE", "1").env("PYTHONUTF8", "1");
        if self.origin.is_some() {
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.path())));
            environment::keep_only_what_is_needed(&mut command);
        } else {
            environment::remove_what_meddles(&mut command);
        }
        command
    }

    /// Reads from standard error what an exit status does not tell.
    fn interpret(&self, mut run: Run, limits: &Limits) -> Result<Run> {
        if let Some(fault) = machine::fault_behind(&run, limits) {
            return Err(fault.into());
        }
        let stderr = self.renames.apply(&run.stderr);
        let has_crashed = run.ending != Ending::Exited(0)
            && matches!(run.ending, Ending::Signal(_) | Ending::Exited(_));
        if has_crashed && run.says_out_of_memory() {
            run.ending = Ending::MemoryLimit;
        }
        let mut trouble = None;
        if let Ending::Exited(status) = run.ending
            && has_crashed
        {
            trouble = Unusable::behind(&self.name, &run, |text| self.renames.apply(text));
            if trouble.is_none() && self.origin.is_none() {
                trouble = trouble::in_command(&self.name, &self.launch.args, status, &run);
            }
        }
        trouble.map_or(Ok(Run { stderr: stderr.into_bytes(), ..run }), |it| Err(it.into()))
    }
}
