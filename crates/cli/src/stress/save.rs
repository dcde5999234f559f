//! Turns an outcome into the files of its folder.

use gridescape_render::{Commands, Report};

use super::command_line;
use super::find_folder::{Find, FindFolder};
use super::outcome::Outcome;
use crate::words;

/// Saves the page, and the failing input if there is one. Then `outcome` knows its folder.
pub(super) fn save(outcome: &mut Outcome, mut folder: FindFolder) -> anyhow::Result<()> {
    outcome.folder = Some(folder.create()?);
    outcome.caller.take_if(|caller| !folder.can_save(caller.name));
    let saved = write(outcome, folder);
    if saved.is_err() {
        outcome.folder = None;
    }
    saved
}

/// A pass makes no folder, but the page of an earlier failure must not outlive it.
pub(super) fn save_pass(outcome: &Outcome, folder: FindFolder) -> anyhow::Result<()> {
    if folder.has_page() { folder.replace_page(&page(outcome)) } else { Ok(()) }
}

fn write(outcome: &Outcome, folder: FindFolder) -> anyhow::Result<()> {
    let report = outcome.to_report(words());
    let page = page(outcome);
    let Some(failure) = &outcome.result.failure else { return folder.save(None, &page) };
    let passing = report.passing_input();
    let find = Find {
        input: &failure.trial.input,
        expected: &failure.expected,
        actual: &failure.trial.run.stdout,
        caller: outcome.caller.as_ref(),
        passing: passing.as_deref(),
        patch: report.fix().map(|fix| &fix.patch[..]),
    };
    folder.save(Some(&find), &page)
}

/// A page is sent to others, so it names no folder.
fn page(outcome: &Outcome) -> String {
    let retest = Some(command_line::retest_for_page(&outcome.setup));
    let commands = Commands { retest, ..Commands::default() };
    let solution = outcome.setup.public_name();
    Report { solution, commands, folder: None, ..outcome.to_report(words()) }.to_page()
}
