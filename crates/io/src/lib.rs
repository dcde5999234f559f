//! Reads and writes the file formats of the judges.
//!
//! Each [`Judge`] is one descriptor, from which reading and writing both derive.
//!
//! ```
//! use gridescape_core::Solver;
//! use gridescape_io::Reader;
//!
//! let input = "2\n3 3\n###\n#J.\n#F#\n1 1\nJ\n";
//! let reader = Reader::infer(input.as_bytes())?;
//! let judge = reader.judge();
//! assert_eq!(judge.id, "uva11624");
//!
//! let (mut solver, mut output) = (Solver::new(), Vec::new());
//! for grid in reader {
//!     judge.write_answer(&mut output, &mut solver, &grid?)?;
//! }
//! assert_eq!(output, b"2\n1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod judge;
mod judges;
mod read;
mod text;
mod validate;
mod write;

pub use judge::{AnswerForm, Judge, Layout, Limits, Symbols, Terms};
pub use read::{Note, ReadError, Reader};

/// What the other gridescape crates need of this one. Not part of the supported API.
#[doc(hidden)]
pub mod internal {
    pub use crate::text::{counted, list, printable};
}
