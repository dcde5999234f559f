//! Words of a command that the user is told to run.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use gridescape_io::text::printable;

/// `path`, so that no program takes it for a flag.
pub(crate) fn unlike_a_flag(path: &Path) -> PathBuf {
    let is_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-") && path != Path::new("-");
    let mut safe = OsString::from(if is_flag { "./" } else { "" });
    safe.push(path);
    safe.into()
}

/// A path as one word for the shell.
pub(crate) fn shell_path(path: &Path) -> String {
    quoted(unlike_a_flag(path).as_os_str())
}

/// A word for the shell, with no character in it that could steer a terminal.
pub(crate) fn quoted(exact: &OsStr) -> String {
    let word = exact.to_string_lossy();
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./:".contains(letter);
    if !word.is_empty() && word.chars().all(|it| is_plain(it) || cfg!(windows) && it == '\\') {
        return word.into_owned();
    }
    if cfg!(windows) {
        // cmd and PowerShell share only this way to quote.
        return format!("\"{}\"", printable(&word).replace('"', "\"\""));
    }
    if *printable(&word) == *exact
        && let Ok(quoted) = shlex::try_quote(&word)
    {
        return quoted.into_owned();
    }
    format!("$'{}'", exact.as_encoded_bytes().escape_ascii())
}
