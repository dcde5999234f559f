//! Fills the templates of pages.

use gridescape_words::Words;
use minijinja::{Environment, HtmlEscape, Value};

/// Every value is escaped as HTML. In the template, `say("ID")` gives a message.
pub(crate) fn filled(words: Words, template: &str, values: Value) -> String {
    let mut environment = Environment::new();
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.add_function("say", move |id: &str| crate::MESSAGES.say(words, id, &[]));
    environment.add_filter("with_code", with_code);
    // The ending of the name turns the escaping on.
    environment.render_named_str("page.html", template, values).expect("the template is sound")
}

/// Shows as code what a message quotes between backticks. A line with a lone one stays as it is.
fn with_code(text: &str) -> Value {
    let lines: Vec<String> = text.split('\n').map(line_with_code).collect();
    Value::from_safe_string(lines.join("\n"))
}

fn line_with_code(line: &str) -> String {
    let pieces: Vec<&str> = line.split('`').collect();
    if pieces.len().is_multiple_of(2) {
        return HtmlEscape(line).to_string();
    }
    let html = |(index, piece): (usize, &str)| match index % 2 {
        0 => HtmlEscape(piece).to_string(),
        _ => format!("<code>{}</code>", HtmlEscape(piece)),
    };
    pieces.into_iter().enumerate().map(html).collect()
}

#[cfg(test)]
mod tests {
    use super::with_code;

    #[test]
    fn quoted_code_is_marked_and_stays_text() {
        let html = with_code("<b> has `a < b`, not `c`.\nA lone ` & more").to_string();
        let first = "&lt;b&gt; has <code>a &lt; b</code>, not <code>c</code>.";
        assert_eq!(html, format!("{first}\nA lone ` &amp; more"));
    }
}
