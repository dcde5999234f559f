//! Turns the text of a problem file into a [`Judge`], or into an error that points into it.
//!
//! A problem file is only data. Loading one opens no other file and runs nothing.

mod about;
mod body;
mod bounds;
mod file;
mod input;
mod mixes;
mod output;
mod quantities;
mod regions;
mod rules;
mod symbols;
mod values;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use gridescape_core::Model;
use serde::de::DeserializeOwned;

use self::file::{File, Versioned};
use self::input::Input;
use self::symbols::Symbols;
use self::values::{Fault, Loaded, fault};
use super::Judge;
use crate::ReadError;
use crate::read::complaint::Complaint;
use crate::read::error::Place;
use crate::text::printable;

/// The version of the format. A key may be added within it, but none may change its meaning.
const VERSION: i64 = 1;
const MOST_BYTES: usize = 256 << 10;

impl Judge {
    /// Loads a problem file. `name` is the file's name without its extension, for want of an `id`.
    ///
    /// # Errors
    ///
    /// The first thing wrong with the file.
    pub fn load(file: impl Read, name: &str) -> Result<Self, ReadError> {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        let mut bytes = Vec::new();
        if let Err(cause) = decoded.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes) {
            return Err(Place::in_text("", 0).failure(cause));
        }
        if bytes.len() > MOST_BYTES {
            let complaint = Complaint::ProblemFileTooLarge { bytes: MOST_BYTES };
            return Err(Place::in_text("", 0).error(complaint));
        }
        match str::from_utf8(&bytes) {
            Ok(text) => Self::parse(text, name),
            Err(error) => {
                let place = Place::in_text(&String::from_utf8_lossy(&bytes), error.valid_up_to());
                Err(place.error(Complaint::ProblemFileNotUtf8))
            }
        }
    }

    /// The same, from the file's text.
    ///
    /// # Errors
    ///
    /// The first thing wrong with it.
    pub fn parse(text: &str, name: &str) -> Result<Self, ReadError> {
        build(text, name).map_err(|fault| {
            let complaint = Complaint::ProblemFileKey { text: printable(&fault.message) };
            Place::in_text(text, fault.span.start).error(complaint)
        })
    }
}

fn build(text: &str, name: &str) -> Loaded<Judge> {
    check_version(text)?;
    let file: File = from_toml(text)?;
    let question = rules::question(&file);
    let input = Input::load(&file, question)?;
    let symbols = Symbols::load(&file, &input.form)?;
    let rules = rules::load(&file, &input, &symbols)?;
    regions::check_mixes(&file, &input, &rules)?;
    mixes::check_numbers_are_used(&input, &rules)?;
    let bounds = bounds::bounds(&file, &input, &symbols, &rules)?;
    body::check(&file, &input, &rules, &bounds)?;
    let promises = bounds::promises(&file, &symbols, &rules, &bounds)?;
    let model = Model { rules, bounds, promises };
    mixes::check(&file, &model)?;

    let id = match &file.id {
        Some(id) => about::id(id)?,
        None => about::id_from_file_name(name),
    };
    let promises_span = match (&file.promises, &file.counts) {
        (Some(promises), _) => promises.span(),
        (None, Some(counts)) => counts.span(),
        (None, None) => file.bounds.span(),
    };
    Ok(Judge {
        aliases: file.aliases.iter().map(about::id).collect::<Loaded<_>>()?,
        title: file.title.as_ref().map(values::line).transpose()?.unwrap_or(id.clone()),
        id,
        names: file.names.iter().map(values::line).collect::<Loaded<_>>()?,
        sites: file
            .sites
            .iter()
            .filter_map(|it| about::listing(it).transpose())
            .collect::<Loaded<_>>()?,
        statement: file.statement.as_ref().map(values::paragraphs).transpose()?,
        spellings: symbols.spellings,
        number_names: input.numbers.iter().map(|name| name.get_ref().clone()).collect(),
        case_count: input.case_count,
        max_cases: bounds::max_cases(&file, &input)?,
        output: output::load(&file, &model.rules, &input.form)?,
        empty_line: output::empty_line(&file, &input.form)?,
        takes_any_spacing: file.output.any_spacing,
        input: input.form,
        limits: about::limits(&file.limits)?,
        same_limits_for_every_language: file.limits.same_for_every_language,
        nouns: about::nouns(&file.words, &model.rules)?,
        model,
        source: text.to_owned(),
        promises_span,
    })
}

fn check_version(text: &str) -> Loaded<()> {
    let Some(version) = from_toml::<Versioned>(text)?.version else {
        let message = format!("a problem file begins with version = {VERSION}");
        return Err(Fault { span: 0..0, message });
    };
    match version.get_ref().as_integer() {
        Some(VERSION) => Ok(()),
        Some(later) if later > VERSION => {
            fault(&version, format!("this gridescape reads version {VERSION}: install a newer one"))
        }
        _ => fault(&version, format!("expected version = {VERSION}")),
    }
}

fn from_toml<T: DeserializeOwned>(text: &str) -> Loaded<T> {
    toml::from_str(text).map_err(|error| {
        // The parser speaks of Rust's types, and takes a bare word for a misspelt `true` or number.
        let mut message = error.message().replace('\n', "; ");
        for (rusts, ours) in [
            ("unknown field", "unknown key"),
            ("missing field", "missing key"),
            ("unknown variant", "unknown value"),
        ] {
            message = message.replacen(rusts, ours, 1);
        }
        if message.starts_with("invalid boolean") || message.starts_with("invalid float") {
            message += "; put a text or a range in quotes";
        }
        Fault { span: error.span().unwrap_or(0..0), message }
    })
}
