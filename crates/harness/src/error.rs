//! Why a program could not be tested.

use std::io;
use std::path::PathBuf;

/// Something that stops the job. A program's own failures are not errors but verdicts.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum Error {
    #[error("running programs is not supported on this system; on Windows, use WSL")]
    Unsupported,
    #[error("cannot read {}", .path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error(
        "{} is neither an executable nor a source file (.cpp, .cc, .c, .rs, .java, .py); \
         any other command can follow `--`",
        .0.display()
    )]
    UnknownKind(PathBuf),
    #[error("`{0}` was not found; install it, or name another with --compiler")]
    MissingCompiler(String),
    #[error("{} does not compile:\n{messages}", .path.display())]
    Compile { path: PathBuf, messages: String },
    #[error("cannot start `{program}`")]
    Start { program: String, source: io::Error },
    #[error("interrupted by signal {0}")]
    Interrupted(i32),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A result with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;
