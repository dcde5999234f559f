//! C, C++ and Java: a few builds hold all the edits, and each is made when it is first needed.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gridescape_source::Language;
use gridescape_source::edits::{self, Edit, SwitchedSource};

use super::batch::{BatchHost, crashed, run_batch};
use super::{EditJob, EditedPrograms, JobResults};
use crate::program::Result;

/// A compiler reports some errors only once others are gone.
const MOST_ATTEMPTS: usize = 8;

/// What builds a source that holds many edits.
pub trait EditCompiler: Sync {
    /// What it makes.
    type Host: BatchHost;

    /// One call of the compiler.
    fn compile(&self, source: &SwitchedSource) -> Result<EditCompilation<Self::Host>>;
}

/// What a call of the compiler left behind.
pub struct EditCompilation<Host> {
    /// `None` if the source is refused.
    pub host: Option<Host>,
    /// What the compiler said.
    pub messages: String,
    /// The time to charge for it.
    pub time: Duration,
}

/// The versions of a compiled program.
pub struct CompiledEdits<Compiler: EditCompiler> {
    compiler: Compiler,
    sources: Vec<SwitchedSource>,
    /// One for each source.
    builds: Vec<Mutex<Build<Compiler::Host>>>,
}

enum Build<Host> {
    Untried,
    Refused,
    Ready(Arc<SwitchedBuild<Host>>),
}

struct SwitchedBuild<Host> {
    host: Host,
    /// Those that the compiler took.
    edits: Vec<usize>,
}

impl<Compiler: EditCompiler> CompiledEdits<Compiler> {
    /// `source` with each of `edits`, as `compiler` builds them.
    pub fn new(compiler: Compiler, language: Language, source: &[u8], edits: &[Edit]) -> Self {
        let sources = edits::switched_sources(language, source, edits);
        let builds = sources.iter().map(|_| Mutex::new(Build::Untried)).collect();
        Self { compiler, sources, builds }
    }

    fn source_of(&self, edit: Option<usize>) -> Option<usize> {
        let holds =
            |source: &SwitchedSource| edit.is_none_or(|it| source.edits.binary_search(&it).is_ok());
        self.sources.iter().position(holds)
    }

    /// Adds the compiler's time to `time`.
    fn build(
        &self,
        index: usize,
        time: &mut Duration,
    ) -> Result<Option<Arc<SwitchedBuild<Compiler::Host>>>> {
        let mut build = self.builds[index].lock().unwrap_or_else(PoisonError::into_inner);
        if matches!(*build, Build::Untried) {
            *build = self.compile(self.sources[index].clone(), time)?;
        }
        Ok(match &*build {
            Build::Ready(build) => Some(Arc::clone(build)),
            Build::Untried | Build::Refused => None,
        })
    }

    fn compile(
        &self,
        mut source: SwitchedSource,
        time: &mut Duration,
    ) -> Result<Build<Compiler::Host>> {
        for _ in 0..MOST_ATTEMPTS {
            let compilation = self.compiler.compile(&source)?;
            *time += compilation.time;
            if let Some(host) = compilation.host {
                return Ok(Build::Ready(Arc::new(SwitchedBuild { host, edits: source.edits })));
            }
            if !source.drop_rejected(&compilation.messages) {
                break;
            }
        }
        Ok(Build::Refused)
    }
}

impl<Compiler: EditCompiler> EditedPrograms for CompiledEdits<Compiler> {
    fn has(&self, edit: usize) -> bool {
        self.source_of(Some(edit)).is_some()
    }

    fn run(&self, jobs: &[EditJob]) -> Result<JobResults> {
        let index = self.source_of(jobs[0].edit);
        let jobs = &jobs[..jobs.iter().take_while(|job| self.source_of(job.edit) == index).count()];
        let mut time = Duration::ZERO;
        let Some(build) = index.map(|it| self.build(it, &mut time)).transpose()?.flatten() else {
            return Ok(JobResults { time, ..crashed(jobs.len()) });
        };
        let done = run_batch(&build.host, jobs, |edit| match edit {
            Some(edit) => build.edits.contains(&edit).then(|| format!("{edit}\n")),
            None => Some("-1\n".into()),
        })?;
        Ok(JobResults { time: time + done.time, ..done })
    }
}
