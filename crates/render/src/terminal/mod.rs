//! A story in the terminal. Colour only repeats what the characters say.

mod itinerary;
mod layout;
mod maps;
mod regions;
mod route_marks;

use gridescape_words::Words;

pub(crate) use self::layout::aligned;
pub use self::layout::padded;
use self::layout::{BOLD, WIDTH, paint};
use self::maps::Maps;
use crate::picture::can_draw;
use crate::story::Story;
use crate::words::{Telling, narrate, wrap};

impl Story<'_> {
    /// The whole view, with ANSI styles: print it through `anstream`.
    pub fn to_terminal(&self, words: Words) -> String {
        let story = Telling { story: self, words };
        let mut answer: Vec<String> =
            wrap(&story.headline(), WIDTH).iter().map(|line| paint(line, BOLD)).collect();
        let reasons = story.reasons();
        if !reasons.is_empty() {
            answer.extend(wrap(&reasons, WIDTH));
        }
        let maps = Maps::new(story);
        let mut blocks = vec![wrap(&story.setting(), WIDTH).join("\n"), answer.join("\n")];
        blocks.push(maps.with_key());
        if !self.route.is_empty() {
            blocks.push(itinerary::table(story));
        }
        if !maps.show_all() && can_draw(self.case.size()) {
            blocks.push(narrate!(story, "map-see-all"));
        }
        blocks.join("\n\n") + "\n"
    }
}
