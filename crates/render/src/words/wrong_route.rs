//! The route that a mistake allows, in words.

use gridescape_core::search::TraceStep;
use gridescape_words::tell;

use super::{Telling, narrate, paragraph};
use crate::story::{BrokenRule, RouteBreach};

impl Telling<'_> {
    /// Where `route` goes, the rule that it breaks, and how the replay shows it.
    pub(crate) fn wrong_route_in_words(
        &self,
        route: &[TraceStep],
        breach: Option<RouteBreach>,
    ) -> String {
        let Some(end) = route.last() else { return String::new() };
        let (place, aim) = (self.place(end.at), self.aim());
        let fault = breach.map(|breach| self.the_breach(breach)).unwrap_or_default();
        match route.len() - 1 {
            0 => paragraph([
                narrate!(self, "story-wrong-route-of-no-moves", place = place, aim = aim),
                fault,
            ]),
            moves => paragraph([
                narrate!(self, "story-wrong-route", moves = moves, place = place, aim = aim),
                fault,
                narrate!(self, "story-wrong-route-is-drawn"),
            ]),
        }
    }

    fn the_breach(&self, RouteBreach { at, rule }: RouteBreach) -> String {
        let since = match rule {
            BrokenRule::Hazard { minute } => self.hazard_since(at, minute),
            _ => None,
        };
        let (place, nouns) = (self.place(at), &self.problem.nouns);
        tell!(self.words, "broken-rule", &rule, place = place, since = since, noun = nouns)
    }
}
