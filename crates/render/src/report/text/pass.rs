//! The report of a pass, which says what the pass is worth.

use gridescape_harness::program::MEGABYTE;
use gridescape_harness::trial::{SIZE_CLASSES, Verdict};
use gridescape_words::say;

use super::layout::{GOOD, command, stressed};
use crate::report::Report;

impl Report<'_> {
    pub(super) fn pass_paragraphs(&self) -> Vec<String> {
        if self.is_retest {
            return self.retest_paragraphs();
        }
        let words = self.words;
        let verdict = self.verdict_on_site(Verdict::Ok);
        let first = say!(
            words,
            "report-pass",
            verdict = verdict,
            problem = self.named.to_string(),
            grids = self.result.tally.grids(),
            seconds = self.seconds,
        );
        let facts: Vec<String> = self.facts().iter().map(|fact| format!("  {fact}")).collect();
        let mut paragraphs = vec![stressed(&first, &verdict, GOOD), facts.join("\n")];
        paragraphs.extend(self.warning_paragraphs());
        let repeat = self.commands.repeat.iter();
        paragraphs.extend(repeat.map(|repeat| command(&say!(words, "report-repeat"), repeat)));
        paragraphs
    }

    fn retest_paragraphs(&self) -> Vec<String> {
        let words = self.words;
        let (own, saved) = self.given_counts();
        let first = say!(words, "report-retest-passed", own = own, saved = saved);
        let mut paragraphs = vec![format!("{GOOD}{first}{GOOD:#}")];
        paragraphs.extend(self.warning_paragraphs());
        let search = self.commands.search_again.iter();
        paragraphs
            .extend(search.map(|search| command(&say!(words, "report-search-again"), search)));
        paragraphs
    }

    fn facts(&self) -> Vec<String> {
        let (words, tally) = (self.words, &self.result.tally);
        let mut facts = vec![say!(words, "report-sizes", classes = self.size_classes())];
        if let Some(size) = tally.largest {
            let (size, answer) = (size.to_string(), tally.highest_answer);
            facts.push(say!(words, "report-largest", size = size, answer = answer));
        }
        if let Some(slowest) = &tally.slowest {
            facts.push(say!(
                words,
                "report-slowest",
                seconds = slowest.time,
                grids = slowest.cases,
                cells = slowest.cells,
                origin = self.time_limit_origin,
                limit = self.time_limit(),
            ));
        }
        if tally.most_memory > 0 {
            facts.push(say!(
                words,
                "report-memory",
                megabytes = tally.most_memory.div_ceil(MEGABYTE),
                origin = self.memory_limit_origin,
                limit = self.memory_limit(),
            ));
        }
        if tally.unrepeated > 0 {
            facts.push(say!(words, "report-close", runs = tally.unrepeated));
        }
        facts
    }

    fn size_classes(&self) -> Vec<String> {
        let longest = self.problem().model.bounds.longest_sides().longest_side();
        let sides = SIZE_CLASSES.into_iter().chain([usize::MAX]).map(|side| side.min(longest));
        let mut classes = Vec::new();
        for (side, grids) in sides.zip(self.result.tally.by_size).filter(|&(_, grids)| grids > 0) {
            classes.push(say!(
                self.words,
                "report-size-class",
                grids = grids,
                side = side,
                is_first = classes.is_empty(),
            ));
        }
        classes
    }
}
