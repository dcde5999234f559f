//! Fills the templates of pages.

use gridescape_words::Words;
use minijinja::{Environment, Value};

/// Every value is escaped as HTML. In the template, `say("ID")` gives a message.
pub(crate) fn filled(words: Words, template: &str, values: Value) -> String {
    let mut environment = Environment::new();
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.add_function("say", move |id: &str| crate::MESSAGES.say(words, id, &[]));
    // The ending of the name turns the escaping on.
    environment.render_named_str("page.html", template, values).expect("the template is sound")
}
