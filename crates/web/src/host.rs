//! What the engine asks of the page. site/src/host/protocol.ts is the other side.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use gridescape_harness::program::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// The page around the engine. All texts are JSON.
pub trait Page: Sync {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Has a program built or run, and waits for the answer.
    fn ask(&self, request: &str) -> Vec<u8>;

    /// Says how a test is going.
    fn tell(&self, event: &str);
}

#[derive(Serialize)]
pub(crate) struct Driver {
    pub(crate) text: &'static str,
    pub(crate) arguments: Vec<String>,
    pub(crate) files: BTreeMap<&'static str, &'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Script<'a> {
    pub(crate) kind: &'static str,
    pub(crate) name: &'a str,
    pub(crate) text: String,
    pub(crate) is_module: bool,
    pub(crate) driver: Option<Driver>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Compilation {
    pub(crate) kind: &'static str,
    pub(crate) text: String,
    pub(crate) standard: &'static str,
    pub(crate) has_all_headers: bool,
    pub(crate) macros: Vec<&'static str>,
    pub(crate) purpose: Purpose,
    pub(crate) driver: Option<&'static str>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Purpose {
    Plain,
    Edits,
    Sanitized,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Job {
    pub(crate) version: Option<String>,
    pub(crate) steps: Option<u64>,
    pub(crate) input: String,
    pub(crate) variables: Vec<&'static str>,
    pub(crate) milliseconds: u64,
    pub(crate) memory: u64,
    pub(crate) most_output: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum HostEnding {
    Exit,
    Signal,
    Time,
    Memory,
    Output,
    Stack,
    Steps,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HostRun {
    pub(crate) ending: HostEnding,
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    milliseconds: f64,
    pub(crate) memory: u64,
    pub(crate) steps: u64,
    pub(crate) has_read: bool,
}

impl HostRun {
    pub(crate) fn time(&self) -> Duration {
        Duration::try_from_secs_f64(self.milliseconds / 1000.0).unwrap_or_default()
    }
}

/// What the page has made of a source.
pub(crate) struct Build {
    /// `None` if it is refused.
    pub(crate) program: Option<Handle>,
    pub(crate) messages: String,
}

/// A program that the page keeps until this is dropped.
pub(crate) struct Handle {
    page: &'static dyn Page,
    number: u32,
}

pub(crate) fn build(page: &'static dyn Page, recipe: &impl Serialize) -> Result<Build> {
    #[derive(Deserialize)]
    struct Built {
        program: Option<u32>,
        messages: String,
    }
    let Built { program, messages } = ask(page, json!({ "kind": "build", "recipe": recipe }))?;
    Ok(Build { program: program.map(|number| Handle { page, number }), messages })
}

impl Handle {
    /// The runs of the first jobs, and of at least one.
    pub(crate) fn run(&self, jobs: &[Job]) -> Result<Vec<HostRun>> {
        ask(self.page, json!({ "kind": "run", "program": self.number, "jobs": jobs }))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.page.ask(&json!({ "kind": "drop", "program": self.number }).to_string());
    }
}

fn ask<T: DeserializeOwned>(page: &dyn Page, request: serde_json::Value) -> Result<T> {
    Ok(serde_json::from_slice(&page.ask(&request.to_string())).map_err(io::Error::from)?)
}
