//! The messages of one crate.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use heck::ToKebabCase;
use include_dir::Dir;
use thousands::Separable;

use crate::Words;
use crate::variables::{MessageValues, Variable};

/// The messages of one crate, in every language. A language is parsed when it is first spoken.
pub struct Catalog {
    folder: Dir<'static>,
    bundles: [OnceLock<FluentBundle<FluentResource>>; Words::ALL.len()],
}

impl Catalog {
    /// `folder` holds a folder of Fluent files for each language.
    pub const fn new(folder: Dir<'static>) -> Self {
        Self { folder, bundles: [const { OnceLock::new() }; Words::ALL.len()] }
    }

    /// See [`say!`](crate::say).
    pub fn say(&self, words: Words, id: &str, variables: &[(&str, &dyn Variable)]) -> String {
        self.fill(words, id, &MessageValues::new(variables))
    }

    /// See [`tell!`](crate::tell).
    pub fn tell(
        &self,
        words: Words,
        prefix: &str,
        finding: &dyn Variable,
        variables: &[(&str, &dyn Variable)],
    ) -> String {
        let mut values = MessageValues::new(variables);
        let variant = values.add_fields_of_variant(finding);
        self.fill(words, &format!("{prefix}-{}", variant.to_kebab_case()), &values)
    }

    /// A missing message or variable fails the tests. A user gets the English, or else its name.
    fn fill(&self, words: Words, id: &str, values: &MessageValues) -> String {
        let bundle = self.bundles[words as usize].get_or_init(|| self.load(words));
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            if words != Words::English {
                return self.fill(Words::English, id, values);
            }
            debug_assert!(false, "there is no message `{id}`");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let arguments = values.arguments(words);
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "in the message `{id}`: {errors:?}");
        text.into_owned()
    }

    fn load(&self, words: Words) -> FluentBundle<FluentResource> {
        let language = words.tag().parse().expect("the tag names a language");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The marks around a variable are for right-to-left text, and terminals show them as boxes.
        bundle.set_use_isolating(false);
        bundle.add_function("GROUPED", grouped).expect("it is added once");
        bundle.add_function("FIXED", fixed).expect("it is added once");
        for file in self.folder.get_dir(words.tag()).into_iter().flat_map(Dir::files) {
            let path = file.path().display();
            let text = file.contents_utf8().expect("messages are UTF-8");
            let resource = FluentResource::try_new(text.to_owned())
                .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
            bundle.add_resource(resource).unwrap_or_else(|errors| panic!("{path}: {errors:?}"));
        }
        bundle
    }
}

fn grouped<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => number.value.separate_with_commas().into(),
        [FluentValue::String(digits)] => digits.separate_with_commas().into(),
        _ => FluentValue::Error,
    }
}

fn fixed<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number), FluentValue::Number(decimals)] => {
            format!("{:.*}", decimals.value as usize, number.value).into()
        }
        _ => FluentValue::Error,
    }
}
