//! The cells of a still picture, as they are at the decisive minute.
//!
//! A few cells are drawn one by one, with their minutes. Many are an embedded PNG of one pixel a
//! cell, since shapes would take tens of bytes each.

use std::fmt::{self, Write};
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use gridescape_core::{Cell, Pos};

use super::style::{Colour, FAINT_INK, PALETTE};
use crate::explain::{Story, Window};

/// The side of a cell that holds its minutes.
const CELL: f64 = 48.0;
/// The longest side of a window drawn cell by cell.
const MAX_DETAILED_SIDE: usize = 50;
/// The longer side of the board of a larger one, and the least for its shorter side.
const IMAGE_SIDES: (f64, f64) = (1000.0, 24.0);
/// The shades from the oldest hazard to the newest.
const SHADES: u8 = 32;

// Indices into `colours()`.
const WALL: u8 = 0;
const FLOOR: u8 = 1;
const REACHED: u8 = 2;
const PORTAL: u8 = 3;
const TRAIL: u8 = 4;
const FIRST_SHADE: u8 = 5;

fn colours() -> Vec<Colour> {
    let shade = |index| {
        PALETTE.old_hazard.towards(PALETTE.new_hazard, f64::from(index) / f64::from(SHADES - 1))
    };
    let plain = [PALETTE.wall, PALETTE.floor, PALETTE.reached, PALETTE.portal, PALETTE.trail];
    plain.into_iter().chain((0..SHADES).map(shade)).collect()
}

pub(super) struct Board<'a> {
    pub(super) story: &'a Story<'a>,
    pub(super) window: Window,
    pub(super) detailed: bool,
    pub(super) width: f64,
    pub(super) height: f64,
    minute: u32,
}

impl<'a> Board<'a> {
    pub(super) fn new(story: &'a Story<'a>, window: Window) -> Self {
        let (rows, cols) = (window.rows.len(), window.cols.len());
        let detailed = rows.max(cols) <= MAX_DETAILED_SIDE;
        let cell = if detailed { CELL } else { IMAGE_SIDES.0 / rows.max(cols) as f64 };
        let side = |cells: usize| (cells as f64 * cell).round().max(IMAGE_SIDES.1);
        let (width, height, minute) = (side(cols), side(rows), story.decisive_minute());
        Self { story, window, detailed, width, height, minute }
    }

    /// Writes the board as SVG, with its top left corner at `x` and `y`.
    pub(super) fn draw(&self, out: &mut String, x: f64, y: f64) -> anyhow::Result<()> {
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        if self.detailed {
            self.cells(out)?;
        } else {
            self.image(out)?;
        }
        let (width, height, wall) = (self.width, self.height, PALETTE.wall);
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="none" stroke="{wall}"/>"#)?;
        self.rulers(out)?;
        self.route(out)?;
        self.markers(out)?;
        if self.detailed {
            self.minutes(out)?;
        }
        Ok(writeln!(out, "</g>")?)
    }

    /// The middle of a cell, which may lie outside the window.
    pub(super) fn centre(&self, at: Pos) -> (f64, f64) {
        let along = |index: usize, range: &Range<usize>, length: f64| {
            let share = (index as f64 - range.start as f64 + 0.5) / range.len() as f64;
            (share * length * 10.0).round() / 10.0
        };
        (
            along(at.col, &self.window.cols, self.width),
            along(at.row, &self.window.rows, self.height),
        )
    }

    /// The top left of a cell of a detailed board.
    fn corner(&self, at: Pos) -> (f64, f64) {
        let (x, y) = self.centre(at);
        (x - CELL / 2.0, y - CELL / 2.0)
    }

    fn colour_index(&self, at: Pos) -> u8 {
        let by_now = |minute: &u32| *minute <= self.minute;
        let timeline = &self.story.timeline;
        match (self.story.grid.cell(at), timeline.hazard(at).filter(by_now)) {
            (Cell::Wall, _) => WALL,
            (Cell::Portal(_), _) if !self.detailed => PORTAL,
            (_, Some(minute)) => {
                FIRST_SHADE + (minute * u32::from(SHADES - 1) / self.minute.max(1)) as u8
            }
            _ if timeline.walker(at).filter(by_now).is_some() => REACHED,
            _ => FLOOR,
        }
    }

    fn cells(&self, out: &mut String) -> fmt::Result {
        let colours = colours();
        let (mut areas, mut lines) = (vec![String::new(); colours.len()], String::new());
        for at in self.window.positions() {
            let (x, y) = self.corner(at);
            write!(areas[usize::from(self.colour_index(at))], "M{x} {y}h{CELL}v{CELL}h-{CELL}z")?;
        }
        for row in 1..self.window.rows.len() {
            write!(lines, "M0 {}H{}", row as f64 * CELL, self.width)?;
        }
        for col in 1..self.window.cols.len() {
            write!(lines, "M{} 0V{}", col as f64 * CELL, self.height)?;
        }
        writeln!(out, r#"<g shape-rendering="crispEdges">"#)?;
        for (area, colour) in areas.iter().zip(colours).filter(|(area, _)| !area.is_empty()) {
            writeln!(out, r#"<path d="{area}" fill="{colour}"/>"#)?;
        }
        let (wall, ink) = (PALETTE.wall, PALETTE.hazard_ink);
        writeln!(out, r#"<path d="{lines}" stroke="{wall}" stroke-opacity=".2"/></g>"#)?;
        write!(out, r#"<pattern id="hatch" width="8" height="8" patternUnits="userSpaceOnUse" "#)?;
        write!(out, r#"patternTransform="rotate(45)">"#)?;
        writeln!(out, r#"<path d="M4 0v8" stroke="{ink}" stroke-opacity=".14"/></pattern>"#)?;
        writeln!(out, r#"<path d="{}" fill="url(#hatch)"/>"#, areas[FIRST_SHADE.into()..].concat())
    }

    /// Only the whole grid is ever large enough for this.
    fn image(&self, out: &mut String) -> anyhow::Result<()> {
        let (grid, width, height) = (self.story.grid, self.width, self.height);
        let mut pixels: Vec<u8> = grid.positions().map(|at| self.colour_index(at)).collect();
        if !self.route_is_line() {
            self.story.route.iter().for_each(|at| pixels[at.row * grid.cols() + at.col] = TRAIL);
        }

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, grid.cols() as u32, grid.rows() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(colours().iter().flat_map(|colour| colour.0).collect::<Vec<u8>>());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        writer.finish()?;

        // Hard edges make stripes out of cells that are not several pixels wide.
        let cell = (width / grid.cols() as f64).max(height / grid.rows() as f64);
        let edges = if cell >= 3.0 { "pixelated" } else { "auto" };
        write!(out, r#"<image width="{width}" height="{height}" preserveAspectRatio="none" "#)?;
        write!(out, r#"style="image-rendering:{edges}" href="data:image/png;base64,"#)?;
        BASE64_STANDARD.encode_string(file, out);
        Ok(writeln!(out, r#""/>"#)?)
    }

    fn rulers(&self, out: &mut String) -> fmt::Result {
        let numbers = |range: &Range<usize>, length: f64| {
            let strides = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];
            let roomy = |stride: &usize| *stride as f64 * length >= CELL * range.len() as f64;
            let stride = strides.into_iter().find(roomy).unwrap_or(usize::MAX);
            (range.start + 1..=range.end).filter(move |number| *number == 1 || number % stride == 0)
        };
        writeln!(out, r#"<g font-size="12" fill="{FAINT_INK}">"#)?;
        for number in numbers(&self.window.cols, self.width) {
            let (x, _) = self.centre(Pos::new(0, number - 1));
            writeln!(out, r#"<text x="{x}" y="-13" text-anchor="middle">{number}</text>"#)?;
        }
        for number in numbers(&self.window.rows, self.height) {
            let (_, y) = self.centre(Pos::new(number - 1, 0));
            writeln!(out, r#"<text x="-13" y="{y}" dy="4" text-anchor="end">{number}</text>"#)?;
        }
        writeln!(out, "</g>")
    }

    fn minutes(&self, out: &mut String) -> fmt::Result {
        let (mut walker, mut hazard) = (String::new(), String::new());
        for at in self.window.positions() {
            let (x, y) = self.corner(at);
            if let Some(minute) = self.story.timeline.walker(at) {
                write!(walker, r#"<text x="{}" y="{}">{minute}</text>"#, x + 3.0, y + 12.0)?;
            }
            if let Some(minute) = self.story.timeline.hazard(at) {
                let (x, y) = (x + CELL - 4.0, y + CELL - 3.0);
                write!(hazard, r#"<text x="{x}" y="{y}">{minute}</text>"#)?;
            }
        }
        let size = if self.minute < 100_000 { 12 } else { 10 };
        let (walker_ink, hazard_ink) = (PALETTE.walker_ink, PALETTE.hazard_ink);
        writeln!(
            out,
            r#"<g font-size="{size}" font-weight="bold" fill="{walker_ink}">{walker}</g>"#
        )?;
        write!(out, r#"<g font-size="{size}" font-style="italic" text-anchor="end" "#)?;
        writeln!(out, r#"fill="{hazard_ink}">{hazard}</g>"#)
    }
}
