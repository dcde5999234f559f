//! Python and JavaScript.

use gridescape_harness::program::{Result, Unusable};
use gridescape_source::Language;
use gridescape_source::drivers::{Call, javascript, python};

use super::Origin;
use crate::host::{self, Build, Driver, Handle, Script};

pub(super) fn build(origin: &Origin) -> Result<Handle> {
    let source = &origin.source;
    let is_python = source.language == Language::Python;
    let call = origin.call();
    let script = Script {
        kind: if is_python { "python" } else { "javascript" },
        name: &source.name,
        text: as_loaded(origin),
        is_module: !is_python && call.is_none() && javascript::is_module(&source.tokens()),
        driver: call.as_ref().map(if is_python { python_driver } else { javascript_driver }),
    };
    let Build { program, messages } = host::build(origin.setting.page, &script)?;
    program.ok_or(Unusable::Compile { file: source.name.clone(), messages, advice: None }.into())
}

/// The program's text, as its driver needs it.
fn as_loaded(Origin { source, shape, .. }: &Origin) -> String {
    if source.language == Language::JavaScript && shape.is_function {
        return javascript::as_plain_script(source);
    }
    source.text.clone()
}

fn python_driver(call: &Call) -> Driver {
    Driver { text: python::DRIVER, arguments: python::arguments(call).into(), files: [].into() }
}

fn javascript_driver(call: &Call) -> Driver {
    Driver {
        text: javascript::DRIVER,
        arguments: javascript::arguments(call).into(),
        files: [("gridescape-queues.cjs", javascript::QUEUES)].into(),
    }
}
