//! Python.

use std::ffi::OsString;
use std::process::Command;

use super::Build;
use crate::Result;

/// Reports a syntax error, or else prints where the interpreter really is: the `python3` of a
/// version manager is a script that takes longer to start than Python does.
const CHECK: &str = "\
import sys, traceback
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
print(sys.executable)
";

/// The interpreter and its arguments.
pub(super) fn check(build: &Build) -> Result<(OsString, Vec<OsString>)> {
    let found = build.compiler(&["python3", "python"])?;
    let mut command = Command::new(&found);
    command.args(["-B", "-c", CHECK]).arg(build.source);
    let ((), run) = build.first_success([((), command)])?;
    let real = which::which(String::from_utf8_lossy(&run.stdout).trim_end());
    let flags = build.toolchain.flags.iter().map(OsString::from);
    Ok((real.unwrap_or(found).into(), flags.chain([build.source.into()]).collect()))
}
