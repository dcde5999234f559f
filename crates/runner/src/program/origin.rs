//! Builds a source as a function or as a program.

use std::path::Path;

use gridescape_harness::program::SourceShape;
use gridescape_io::Judge;
use gridescape_source::drivers::Call;
use gridescape_source::{SourceNote, site};

use super::build::{Build, Launch, Toolchain};
use super::language::tooling;
use super::renames::Renames;
use super::source::SourceFile;
use crate::Result;

/// What a program is built from.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub(super) file: SourceFile,
    pub(super) toolchain: Toolchain,
    pub(super) problem: Judge,
}

pub(super) struct Built {
    pub(super) launch: Launch,
    pub(super) is_function: bool,
    pub(super) notes: Vec<SourceNote>,
    pub(super) renames: Renames,
}

impl Origin {
    pub(super) fn build(&self, macros: &[&str], folder: &Path) -> Result<Built> {
        let Self { file, toolchain, problem } = self;
        let source = &file.source;
        let tokens = &source.tokens();
        let tooling = tooling(source.language);
        let usual_tools = tooling.tools;
        let build = Build { file, source, tokens, folder, toolchain, usual_tools, macros };
        let SourceShape { is_function, notes } = SourceShape::of(source, problem)?;
        let launch = match problem.function().zip(tooling.build_function).filter(|_| is_function) {
            Some((function, build_function)) => {
                build_function(&build, &Call { function, calling: site::calling(problem) })?
            }
            None => (tooling.build)(&build)?,
        };
        let mut renames = build.renames();
        for (from, to) in launch.renames.clone() {
            renames.add(from, to);
        }
        Ok(Built { launch, is_function, notes, renames })
    }
}
