//! The values that a message is filled with. The crate's own page has the table of their forms.

use std::time::Duration;

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Words;

/// Fluent's numbers are floats, which hold whole numbers exactly up to here.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// Anything that a message can be filled with. Hundreds of messages share the code behind this
/// trait, which they would each compile again if they took `impl Serialize`.
pub trait Variable {
    /// Its value, with its type left behind.
    fn plain_data(&self) -> Value;
}

impl<T: Serialize> Variable for T {
    fn plain_data(&self) -> Value {
        serde_json::to_value(self).expect("a variable is plain data")
    }
}

/// The values that a message is filled with.
#[derive(Default)]
pub(crate) struct MessageValues {
    values: FluentArgs<'static>,
    /// These are joined only when the language is known.
    lists: Vec<(String, Vec<String>)>,
}

impl MessageValues {
    pub(crate) fn new(variables: &[(&str, &dyn Variable)]) -> Self {
        let mut all = Self::default();
        for &(name, variable) in variables {
            all.add(name.to_owned(), variable.plain_data());
        }
        all
    }

    pub(crate) fn arguments(&self, words: Words) -> FluentArgs<'_> {
        let mut arguments = FluentArgs::new();
        for (name, value) in self.values.iter() {
            arguments.set(name, value.clone());
        }
        for (name, items) in &self.lists {
            arguments.set(name.as_str(), items.join(words.punctuation().list_comma));
        }
        arguments
    }

    /// Returns the name of the variant.
    pub(crate) fn add_fields_of_variant(&mut self, finding: &dyn Variable) -> String {
        match finding.plain_data() {
            Value::Object(variant) => {
                let (name, fields) = variant.into_iter().next().expect("a finding is an enum");
                match fields {
                    Value::Object(fields) if !is_variant(&fields) => self.add_fields("", fields),
                    only_field => self.add("value".to_owned(), only_field),
                }
                name
            }
            name => text_of(name),
        }
    }

    fn add(&mut self, name: String, value: Value) {
        if let (true, Ok(time)) = (value.is_object(), Duration::deserialize(&value)) {
            return self.values.set(name, time.as_secs_f64());
        }
        match value {
            Value::Number(number) if number.as_u64().is_none_or(|it| it <= LARGEST_EXACT) => {
                self.values.set(name, number.as_f64());
            }
            Value::Array(items) => {
                self.values.set(format!("{name}_count"), items.len());
                self.lists.push((name, items.into_iter().map(text_of).collect()));
            }
            Value::Object(variant) if is_variant(&variant) => {
                for (variant_name, fields) in variant {
                    match fields {
                        Value::Object(fields) => self.add_fields(&format!("{name}_"), fields),
                        only_field => self.add(format!("{name}_value"), only_field),
                    }
                    self.values.set(name.clone(), variant_name);
                }
            }
            Value::Object(fields) => self.add_fields(&format!("{name}_"), fields),
            other => self.values.set(name, text_of(other)),
        }
    }

    fn add_fields(&mut self, prefix: &str, fields: Map<String, Value>) {
        for (field, value) in fields {
            self.add(format!("{prefix}{field}"), value);
        }
    }
}

/// The name of a variant has a capital, and that of a field does not.
fn is_variant(object: &Map<String, Value>) -> bool {
    object.len() == 1 && object.keys().all(|key| key.starts_with(char::is_uppercase))
}

fn text_of(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Null => "none".to_owned(),
        other => other.to_string(),
    }
}
