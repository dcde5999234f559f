//! The inputs of the benchmark.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use anyhow::ensure;

const SHAPES: [&str; 11] = [
    "open", "rocks", "rubble", "rooms", "braid", "maze", "snake", "columns", "spiral", "stairs",
    "crowd",
];
/// These have cases of every shape.
const SIZES: [(usize, usize); 8] = [
    (8, 8),
    (16, 16),
    (40, 40),
    (150, 150),
    (100_000, 10),
    (10, 100_000),
    (20_000, 50),
    (50, 20_000),
];
const HUGE_SHAPES: [&str; 4] = ["rocks", "maze", "spiral", "crowd"];
const HUGE_SIDE: usize = 10_000;

pub(super) struct Workload {
    pub(super) name: String,
    pub(super) judge: &'static str,
    /// `fire` or `portal`, for the two judges that a peer is run on.
    pub(super) kind: Option<&'static str>,
    /// Too large for the slow contenders.
    pub(super) huge: bool,
    shape: Option<&'static str>,
    rows: usize,
    cols: usize,
    cases: usize,
}

/// Every workload. Those with a case count have about `cells` cells.
pub(super) fn all(side: usize, cells: usize) -> Vec<Workload> {
    let mut all = Vec::new();
    for (kind, judge) in [("fire", "uva11624"), ("portal", "hrbust1613")] {
        let mut add = |label: String, shape, (rows, cols): (usize, usize)| {
            let (name, cases) = (format!("{kind}.{label}"), (cells / (rows * cols)).max(1));
            let huge = rows * cols >= HUGE_SIDE * HUGE_SIDE;
            all.push(Workload { name, judge, kind: Some(kind), huge, shape, rows, cols, cases });
        };
        SHAPES.iter().for_each(|&shape| add(shape.to_owned(), Some(shape), (side, side)));
        SIZES.iter().for_each(|&(rows, cols)| add(format!("{rows}x{cols}"), None, (rows, cols)));
        for shape in HUGE_SHAPES {
            add(format!("huge-{shape}"), Some(shape), (HUGE_SIDE, HUGE_SIDE));
        }
    }
    for (judge, side) in [("abc184e", 2000), ("lc3552", 1000)] {
        let mut add = |label: String, shape, side| {
            let (name, rows, cols) = (format!("{judge}.{label}"), side, side);
            all.push(Workload {
                name,
                judge,
                kind: None,
                huge: false,
                shape,
                rows,
                cols,
                cases: 1,
            });
        };
        // Two sides, to show that the time grows with the cells and not with pairs of portals.
        for side in [side / 2, side] {
            add(format!("one-letter-{side}"), None, side);
        }
        add("crowd".to_owned(), Some("crowd"), side);
    }
    all
}

impl Workload {
    pub(super) fn cells(&self) -> usize {
        self.rows * self.cols * self.cases
    }

    /// Generates in another process, whose memory the contenders do not inherit.
    pub(super) fn write(&self, gridescape: &Path, seed: u64, path: &Path) -> anyhow::Result<()> {
        let file = File::create(path)?;
        if self.kind.is_none() && self.shape.is_none() {
            return self.write_one_letter(BufWriter::new(file));
        }
        let Self { judge, rows, cols, cases, .. } = self;
        let args =
            format!("gen --judge {judge} --size {rows}x{cols} --cases {cases} --seed {seed}");
        let shape = self.shape.map(|shape| format!("--shape={shape}"));
        let run =
            Command::new(gridescape).args(args.split(' ')).args(shape).stdout(file).output()?;
        ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        Ok(())
    }

    /// The goal is no portal, so every portal is landed on before it is found.
    fn write_one_letter(&self, mut out: impl Write) -> anyhow::Result<()> {
        let side = self.rows;
        let (head, letter, between, tail) = match self.judge {
            "lc3552" => ("[\".".to_owned(), "M", "\",\"", ".\"]\n"),
            _ => (format!("{side} {side}\nS"), "m", "\n", "G\n"),
        };
        let row = letter.repeat(side);
        write!(out, "{head}{}{between}", &row[1..])?;
        (2..side).try_for_each(|_| write!(out, "{row}{between}"))?;
        write!(out, "{}{tail}", &row[1..])?;
        Ok(out.flush()?)
    }
}
