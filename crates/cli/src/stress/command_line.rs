//! The commands that a report tells the user to run next.

use std::path::Path;
use std::time::Duration;

use super::outcome::Setup;
use crate::language;
use crate::shell::{quoted, unlike_a_flag};

/// How a command writes a path.
type Naming = fn(&Path) -> String;

impl Setup<'_> {
    /// The name of the solution on a page. A page is sent to others, so it shows no folder.
    pub(super) fn public_name(&self) -> String {
        match &self.solution {
            Some(solution) => file_name(solution),
            None => command_words(self, file_name).join(" "),
        }
    }
}

/// Runs the failing input alone. It shows no folder, and works beside the files that it names.
pub(super) fn retest_for_page(setup: &Setup) -> String {
    let more = vec![("--from", "input.txt".to_owned()), ("--time", "0".to_owned())];
    command(setup, file_name, more)
}

/// Runs only the inputs that are saved in `folder`.
pub(super) fn retest(setup: &Setup, folder: &Path) -> String {
    command(setup, path, vec![("--out", path(folder)), ("--time", "0".to_owned())])
}

/// Searches for a new failure, after the saved inputs.
pub(super) fn search_again(setup: &Setup) -> String {
    command(setup, path, inputs_and_folder(setup))
}

/// Tries the same grids again.
pub(super) fn repeat(setup: &Setup) -> String {
    let mut flags = vec![("--seed", setup.seed.to_string())];
    flags.extend(setup.args.time.map(|time| ("--time", seconds(time))));
    flags.extend(inputs_and_folder(setup));
    command(setup, path, flags)
}

type Flag = (&'static str, String);

fn inputs_and_folder(setup: &Setup) -> Vec<Flag> {
    let from = setup.args.from.iter().map(|from| ("--from", path(from)));
    from.chain(setup.args.out.iter().map(|out| ("--out", path(out)))).collect()
}

/// With the flags that decide a verdict, and then `more`.
fn command(setup: &Setup, path: Naming, more: Vec<Flag>) -> String {
    let (args, named) = (setup.args, setup.named);
    let mut flags = vec![("--judge", named.file.as_deref().map_or(named.name.clone(), path))];
    flags.extend(args.against.as_deref().map(|against| ("--against", path(against))));
    flags.extend(args.time_limit.map(|time| ("--time-limit", seconds(time))));
    flags.extend(args.memory_limit.map(|limit| ("--memory-limit", limit.to_string())));
    flags.extend(args.compiler.as_deref().map(|compiler| ("--compiler", path(compiler.as_ref()))));
    flags.extend(args.flags.as_deref().map(|flags| ("--flags", with_paths(flags, path))));
    flags.extend(language::asked_for().map(|words| ("--lang", words.tag().to_owned())));
    flags.extend(more);

    let mut words = vec!["gridescape".to_owned(), "stress".to_owned()];
    words.extend(setup.solution.as_deref().map(path));
    for (flag, value) in flags {
        words.extend([flag.to_owned(), value]);
    }
    if args.no_edits {
        words.push("--no-edits".to_owned());
    }
    if !args.command.is_empty() {
        words.push("--".to_owned());
        words.extend(command_words(setup, path));
    }
    words.iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

fn command_words(setup: &Setup, path: Naming) -> Vec<String> {
    setup.args.command.iter().map(|word| with_paths(&word.to_string_lossy(), path)).collect()
}

/// Rewrites the absolute paths in a flag or a command, also in `-I/home/kim/include`.
fn with_paths(words: &str, path: Naming) -> String {
    if Path::new(words).is_absolute() && Path::new(words).exists() {
        return path(Path::new(words));
    }
    let rewrite = |word: &str| {
        let mut starts = word.char_indices().map(|(start, _)| start);
        let is_path =
            |rest: &Path| rest.is_absolute() && rest.file_name().is_some() && rest.exists();
        match starts.find(|&start| is_path(Path::new(&word[start..]))) {
            Some(start) => word[..start].to_owned() + &path(Path::new(&word[start..])),
            None => word.to_owned(),
        }
    };
    words.split(' ').map(rewrite).collect::<Vec<_>>().join(" ")
}

fn file_name(full: &Path) -> String {
    path(Path::new(full.file_name().unwrap_or(full.as_os_str())))
}

fn path(path: &Path) -> String {
    unlike_a_flag(path).to_string_lossy().into_owned()
}

fn seconds(time: Duration) -> String {
    time.as_secs_f64().to_string()
}
