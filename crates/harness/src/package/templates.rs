//! The templates, and how they are filled.

use minijinja::{Environment, UndefinedBehavior, Value};

const TEMPLATES: [(&str, &str); 15] = [
    ("grid.cpp", include_str!("templates/grid.cpp.j2")),
    ("read.cpp", include_str!("templates/read.cpp.j2")),
    ("moves.cpp", include_str!("templates/moves.cpp.j2")),
    ("search.cpp", include_str!("templates/search.cpp.j2")),
    ("flood.cpp", include_str!("templates/flood.cpp.j2")),
    ("regions.cpp", include_str!("templates/regions.cpp.j2")),
    ("region-marks.cpp", include_str!("templates/region-marks.cpp.j2")),
    ("region-rules", include_str!("templates/region-rules.j2")),
    ("region-answers", include_str!("templates/region-answers.j2")),
    ("solution.cpp", include_str!("templates/solution.cpp.j2")),
    ("validator.cpp", include_str!("templates/validator.cpp.j2")),
    ("checker.cpp", include_str!("templates/checker.cpp.j2")),
    ("statement", include_str!("templates/statement.j2")),
    ("problem.tex", include_str!("templates/problem.tex.j2")),
    ("problem.html", include_str!("templates/problem.html.j2")),
];

/// Fills the template with this `name`. `configure` adds what its language needs.
pub(super) fn fill(
    name: &str,
    facts: Value,
    configure: impl FnOnce(&mut Environment<'static>),
) -> String {
    let mut environment = Environment::new();
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.set_keep_trailing_newline(true);
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    configure(&mut environment);
    for (name, source) in TEMPLATES {
        environment.add_template(name, source).expect("the templates are well formed");
    }
    let filled = environment.get_template(name).and_then(|template| template.render(facts));
    filled.expect("the templates use only the facts that they are given")
}
