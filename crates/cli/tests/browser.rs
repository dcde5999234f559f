//! Drives the pictures in a real headless Chromium, and type-checks the page's script.
//!
//! This side makes the pictures and says what they should show. browser/drive.js does the looking.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use common::{command, run};
use gridescape_core::verify::Timeline;
use gridescape_core::{Grid, Solver};
use gridescape_gen::{Generator, Shape};
use gridescape_io::{Judge, Reader};
use serde_json::{Value, json};

/// The folder of the JavaScript tools, which are installed there on first use.
fn tools() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser");
        succeed(
            Command::new("npm").args(["ci", "--prefer-offline", "--no-audit"]).current_dir(&folder),
        );
        folder
    })
}

fn succeed(command: &mut Command) {
    let run = run(command, "");
    assert_eq!(run.code, 0, "{command:?}: {run}");
}

/// Draws `grid` as NAME.html and NAME.svg, from an input file called `source`.
fn draw(folder: &Path, name: &str, source: &str, judge: &Judge, grid: &Grid) {
    judge.write_input(fs::File::create(folder.join(source)).unwrap(), [grid]).unwrap();
    for out in [format!("{name}.html"), format!("{name}.svg")] {
        succeed(
            command()
                .current_dir(folder)
                .args(["explain", source, "--judge", judge.id, "--out", &out]),
        );
    }
}

fn facts(name: &str, judge: &Judge, grid: &Grid) -> Value {
    let timeline = Timeline::new(grid, judge.rules());
    json!({
        "name": name,
        "minutes": Solver::new().minutes(grid, judge.rules()),
        "walker": grid.positions().map(|at| timeline.walker(at)).collect::<Vec<_>>(),
        "hazard": grid.positions().map(|at| timeline.hazard(at)).collect::<Vec<_>>(),
    })
}

#[test]
#[ignore = "needs Node.js and npm"]
fn the_script_is_well_typed() {
    succeed(Command::new("node").arg("node_modules/typescript/bin/tsc").current_dir(tools()));
}

#[test]
#[ignore = "needs Chromium, Node.js and npm"]
fn the_pictures_work_in_a_browser() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::create_dir(folder.join("<")).unwrap();
    for (name, source, input) in [
        ("fire", "fire.in", "3 8\n########\n#F.J....\n########\n"),
        ("cut-off", "cut-off.in", "3 7\n###.###\n#J...F#\n#######\n"),
        ("portals", "portals.in", "1 7\nS.a#a.G\n"),
        ("hostile", "</script><img src=x onerror=alert(1)>&\x07", "1 1\nJ\n"),
    ] {
        let mut reader = Reader::infer(input.as_bytes()).unwrap();
        draw(folder, name, source, reader.judge(), &reader.next().unwrap().unwrap());
    }
    for (name, judge, shape, side) in
        [("snake", "uva11624", Shape::Snake, 1000), ("crowd", "abc184e", Shape::Crowd, 2000)]
    {
        let judge = Judge::find(judge).unwrap();
        let generator = Generator::new(judge.family, 1).with_shape(shape).with_size(side, side);
        draw(folder, name, "large.in", judge, &generator.unwrap().grid(0));
    }
    let mut samples = Vec::new();
    for (seed, judge) in (0..).zip(Judge::all()) {
        for shape in [Shape::Crowd, Shape::RaceWon, Shape::RaceLost, Shape::Sealed] {
            let name = format!("{judge}-{shape}");
            let grid = Generator::new(judge.family, seed).with_shape(shape).grid(0);
            draw(folder, &name, "sample.in", judge, &grid);
            samples.push(facts(&name, judge, &grid));
        }
    }
    fs::write(folder.join("samples.json"), Value::from(samples).to_string()).unwrap();
    succeed(Command::new("node").arg("drive.js").arg(folder).current_dir(tools()));
}
