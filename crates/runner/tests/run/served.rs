//! A built solution, for the tests of quick runs.

use std::sync::atomic::AtomicBool;

use gridescape_harness::program::{Ending, Limits, Run, Solution as _};
use gridescape_runner::program::{Program, Toolchain};

use crate::solution::{Solution, printed, problem};

pub(crate) struct Served {
    pub(crate) program: Program,
}

impl Served {
    /// The environment variable `compiler_variable` may name another compiler to try.
    pub(crate) fn new(file_name: &str, text: &str, compiler_variable: &str) -> Self {
        Self::of_problem("fire3", file_name, text, compiler_variable)
    }

    pub(crate) fn of_problem(
        id: &str,
        file_name: &str,
        text: &str,
        compiler_variable: &str,
    ) -> Self {
        let source = Solution::new(file_name, text);
        let compiler = std::env::var_os(compiler_variable);
        let toolchain = Toolchain { compiler, ..Toolchain::default() };
        let program = Program::build(&source.path, &toolchain, problem(id)).unwrap();
        Self { program }
    }

    pub(crate) fn run_quickly(&self, input: &[u8], limits: Limits) -> Run {
        self.program.run_quickly(input, limits, &AtomicBool::new(false)).unwrap()
    }
}

pub(crate) fn ending_and_output(run: &Run) -> (Ending, String) {
    (run.ending, printed(run))
}
