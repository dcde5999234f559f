//! Problem files that mix the rules and the formats in ways that no built-in problem does.

use arbitrary::{Result, Unstructured};
use gridescape_io::Judge;

/// A problem whose every choice is made by `bytes`. `None` if the loader refuses the mix.
pub fn mixed_problem(bytes: &[u8]) -> Option<Judge> {
    let asks_about_regions = bytes.last().is_some_and(|last| last % 8 == 7);
    let text = file(&mut Unstructured::new(bytes), asks_about_regions).ok()?;
    Judge::parse(&text, "mixed").ok()
}

const START_SIDES: [&str; 4] =
    ["start = 'top'", "start = 'bottom'", "start = 'left'", "start = 'right'"];
const GOAL_SIDES: [&str; 4] =
    ["goal = 'top'", "goal = 'bottom'", "goal = 'left'", "goal = 'right'"];

/// The tables of a file.
#[derive(Default)]
struct FileTables {
    header: Vec<&'static str>,
    input: Vec<String>,
    symbols: Vec<&'static str>,
    rules: Vec<&'static str>,
    bounds: Vec<&'static str>,
    counts: Vec<&'static str>,
    /// Whole tables, each with its heading.
    other_tables: Vec<String>,
}

fn file(bytes: &mut Unstructured<'_>, asks_about_regions: bool) -> Result<String> {
    let mut tables = FileTables {
        header: vec![*bytes.choose(&["R C", "C R"])?],
        symbols: vec![r#"floor = ". ,""#, r##"wall = "#""##],
        bounds: vec![r#"R = "1..20""#, r#"C = "1..20""#],
        ..FileTables::default()
    };
    let has_layers = bytes.ratio(1, 6)?;
    if has_layers {
        tables.header.push("L");
        tables.bounds.push(r#"L = "1..4""#);
    }
    if asks_about_regions {
        tables.choose_regions(bytes, has_layers)?;
    } else {
        tables.choose_question_and_ends(bytes, has_layers)?;
        tables.choose_moves(bytes)?;
    }
    let has_only_terrain = !asks_about_regions && tables.symbols.len() == 2 && bytes.ratio(1, 2)?;
    if has_only_terrain {
        tables.choose_list(bytes)?;
    } else {
        if !asks_about_regions {
            tables.choose_things(bytes)?;
        }
        tables.input.push(format!("spaced = {}", bytes.arbitrary::<bool>()?));
        tables.choose_rows(bytes)?;
    }

    let cases = bytes.choose(&["one", "counted", "until-zeros", "until-end"])?;
    tables.input.push(format!("cases = {cases:?}"));
    if !tables.header.is_empty() {
        tables.input.push(format!("header = {:?}", tables.header));
    }
    if bytes.ratio(1, 4)? {
        let place = bytes.choose(&["between-cases", "after-each-case"])?;
        tables.other_tables.push(format!("[output]\nempty_line = {place:?}"));
    }
    if tables.header.iter().any(|line| line.contains("SR") || line.contains("GR") || *line == "M") {
        tables.input.push(format!("coordinates_from = {}", bytes.int_in_range(0..=1)?));
    }
    Ok(format!(
        "version = 1\n[input]\n{}\n[symbols]\n{}\n[rules]\n{}\n[bounds]\n{}\n[counts]\n{}\n{}\n",
        tables.input.join("\n"),
        tables.symbols.join("\n"),
        tables.rules.join("\n"),
        tables.bounds.join("\n"),
        tables.counts.join("\n"),
        tables.other_tables.join("\n"),
    ))
}

impl FileTables {
    fn choose_regions(&mut self, bytes: &mut Unstructured<'_>, has_layers: bool) -> Result<()> {
        self.symbols = vec![r#"floor = "1-4""#, r#"wall = "0""#];
        let slanting = "moves = [[0, 1], [0, -1], [1, 1], [-1, -1]]";
        let across_layers = "moves = [[0, 1], [0, -1], [1, -1, 1], [-1, 1, -1], [1, 0, 0], [-1, 0, 0], [1, 0, 1], [-1, 0, -1]]";
        let last = if has_layers { across_layers } else { "" };
        self.rules.push(bytes.choose(&[
            "",
            "",
            r#"moves = "eight""#,
            r#"moves = "knight""#,
            slanting,
            last,
        ])?);
        let tables = bytes.choose(&[1, 1, 2])?;
        for left in (0..*tables).rev() {
            let numbers = ["count", "largest", "smallest total", "count largest", "total"];
            let lists = ["count sizes", "sizes-descending", "largest sizes-as-found"];
            let answers = match bytes.int_in_range(0..=5)? {
                0 => {
                    self.other_tables.push("[[regions]]\nanswers = 'bridge'".to_owned());
                    continue;
                }
                1 if *tables == 1 => "answers = 'grid'\nbecomes = '4'".to_owned(),
                2 | 3 if left == 0 => format!("answers = {:?}", bytes.choose(&lists)?),
                _ => format!("answers = {:?}", bytes.choose(&numbers)?),
            };
            let groups =
                bytes.choose(&["", "", "equal = true", "of = ['1 3', '2']", "of = '2 3'"])?;
            let level =
                *bytes.choose(&["", "", "", "above = 'best'", "above = 1", "above = 'K'"])?;
            let uses_sizes = !answers.contains("grid") && !answers.contains("\"count\"");
            let sizes = ["cells", "cells", "squared-cells", "perimeter", "sum", "count 2 3"];
            let size = if uses_sizes { *bytes.choose(&sizes)? } else { "cells" };
            let rule = *bytes.choose(&[
                "",
                "",
                "border = 'off'",
                "border = 'on'",
                "holding = '2'",
                "only_if = 'count 2 > count 3'",
                "only_if = 'sum <= K'",
                "only_if = 'perimeter != 6'\nborder = 'on'",
            ])?;
            if (level.contains('K') || rule.contains('K')) && !self.header.contains(&"K") {
                self.header.push("K");
                self.bounds.push(r#"K = "0..4""#);
            }
            self.other_tables.push(format!(
                "[[regions]]\n{answers}\n{groups}\n{level}\n{rule}\nsize = '{size}'"
            ));
        }
        let promise = bytes.choose(&[
            "",
            "",
            "",
            "regions = '2..3'",
            "region_size = '1..5'",
            "counted_regions = 1",
        ])?;
        self.other_tables.push(format!("[promises]\n{promise}"));
        Ok(())
    }

    fn choose_question_and_ends(
        &mut self,
        bytes: &mut Unstructured<'_>,
        has_layers: bool,
    ) -> Result<()> {
        match bytes.int_in_range(0..=5)? {
            4 => self.rules.push(bytes.choose(&START_SIDES)?),
            5 => {
                self.symbols.push(r#"start = "S ^""#);
                self.counts.extend(bytes.ratio(1, 3)?.then_some(r#"S = "0..2""#));
            }
            0 => self.rules.push(r#"start = "top-left""#),
            1 => self.header.push(if has_layers { "SL SR SC" } else { "SR SC" }),
            several => {
                self.symbols.push(r#"start = "S""#);
                self.counts.extend((several == 3).then_some(r#"S = "1..3""#));
            }
        }
        let question = *bytes.choose(&[
            "",
            "",
            "",
            r#"question = "yes-or-no""#,
            r#"question = "longest-wait""#,
            r#"question = "reach-all""#,
            r#"question = "table""#,
        ])?;
        self.rules.push(question);
        if question.contains("reach-all") || question.contains("table") {
            return Ok(());
        }
        match bytes.int_in_range(0..=8)? {
            7 => self.rules.push(bytes.choose(&GOAL_SIDES)?),
            8 => {
                self.symbols.push(r#"goal = "G X""#);
                self.counts.extend(bytes.ratio(1, 3)?.then_some(r#""G X" = 1"#));
            }
            0 => self.rules.push(r#"goal = "bottom-right""#),
            1 => self.rules.push(r#"goal = "border""#),
            2 => self.rules.push(r#"goal = "other-border""#),
            3 => self.rules.push(r#"goal = "outside""#),
            4 => self.header.push(if has_layers { "GL GR GC" } else { "GR GC" }),
            several => {
                self.symbols.push(r#"goal = "G""#);
                self.counts.extend((several == 6).then_some(r#"G = "1..3""#));
            }
        }
        Ok(())
    }

    fn choose_moves(&mut self, bytes: &mut Unstructured<'_>) -> Result<()> {
        let lists =
            [r#"moves = "eight""#, r#"moves = "knight""#, "moves = [[0, 1], [1, 0], [-1, -1]]"];
        if bytes.ratio(1, 3)? {
            self.rules.push(bytes.choose(&lists)?);
        }
        if bytes.ratio(1, 4)? {
            self.rules.push("counts_start = true");
        }
        if bytes.ratio(1, 6)? {
            self.header.push("T");
            self.bounds.push(bytes.choose(&[r#"T = "0..12""#, r#"T = "1..""#])?);
            self.rules.push(r#"deadline = "T""#);
            self.rules.extend(bytes.ratio(1, 2)?.then_some("deadline_is_strict = true"));
        }
        if bytes.ratio(1, 3)? {
            let moves = bytes.choose(&["", r#"moves = "knight""#, r#"moves = "square-2""#])?;
            let landing = bytes.choose(&["floor", "walls", "anywhere"])?;
            let cost = bytes.choose(&["", "cost = 0", "cost = 1", "cost = 3"])?;
            let budget = *bytes.choose(&["", "budget = 1", r#"budget = "K""#])?;
            if budget.contains('K') {
                self.header.push("K");
                self.bounds.push(r#"K = "0..3""#);
            }
            self.other_tables
                .push(format!("[extra_moves]\n{moves}\nlands_on = {landing:?}\n{cost}\n{budget}"));
        }
        Ok(())
    }

    /// A list of cells or rectangles, or only a size.
    fn choose_list(&mut self, bytes: &mut Unstructured<'_>) -> Result<()> {
        self.symbols[0] = r#"floor = ".""#;
        let item = bytes.choose(&[
            "",
            "item = 'C R'",
            "item = 'R1 C1 R2 C2'\nends_included = true",
            "item = 'C1 R1 C2 R2'\nends_included = false",
        ])?;
        if item.is_empty() {
            self.symbols.truncate(1);
            self.input.push("has_grid = false".to_owned());
            return Ok(());
        }
        self.header.push("M");
        self.bounds.push(bytes.choose(&["M = '0..cells'", "M = '1..3'", "M = '2..30'"])?);
        let symbol = bytes.choose(&["#", "."])?;
        self.other_tables.push(format!("[list]\nlength = 'M'\nsymbol = '{symbol}'\n{item}"));
        Ok(())
    }

    /// Rows, perhaps with no header.
    fn choose_rows(&mut self, bytes: &mut Unstructured<'_>) -> Result<()> {
        let is_bare = self.header.len() == 1 && bytes.ratio(1, 3)?;
        let has_free_size = is_bare && bytes.ratio(2, 3)?;
        if is_bare {
            self.header.clear();
        }
        if is_bare && !has_free_size {
            self.bounds = vec!["R = 4", "C = 5"];
        }
        let has_empty_line = bytes.ratio(if has_free_size { 3 } else { 1 }, 4)?;
        self.input.push(format!("empty_line_after_layer = {has_empty_line}"));
        Ok(())
    }

    fn choose_things(&mut self, bytes: &mut Unstructured<'_>) -> Result<()> {
        if self.rules.iter().any(|rule| rule.contains("longest-wait")) || bytes.ratio(1, 4)? {
            self.symbols.push(r#"hazard = "F""#);
            let speed = bytes.choose(&[1, 1, 2, 3])?;
            let tie = bytes.choose(&["loses", "wins-on-goal", "wins"])?;
            let more = bytes.choose(&[
                "",
                r#"stopped_by = "G""#,
                r#"stopped_by = ",""#,
                r#"moves = "eight""#,
            ])?;
            self.other_tables.push(format!("[hazard]\nspeed = {speed}\ntie = {tie:?}\n{more}"));
            if bytes.ratio(1, 3)? {
                self.symbols.push(r#"keys = "a b""#);
                self.rules.push("goal_needs_keys = true");
            }
            return Ok(());
        }
        if bytes.ratio(1, 3)? {
            self.symbols.push(r#"portals = "P Q""#);
            let cost = bytes.choose(&[0, 0, 1, 2])?;
            let forced: bool = bytes.arbitrary()?;
            self.other_tables.push(format!("[portals]\ncost = {cost}\nforced = {forced}"));
        }
        if bytes.ratio(1, 3)? {
            self.symbols.extend([r#"keys = "a b""#, r#"doors = "A B""#]);
            self.rules.extend(bytes.ratio(1, 3)?.then_some("goal_needs_keys = true"));
        }
        if bytes.ratio(1, 3)? {
            let (dot, comma) = bytes.choose(&[(0, 0), (0, 1), (1, 0), (1, 4)])?;
            self.other_tables.push(format!("[costs]\n\".\" = {dot}\n\",\" = {comma}"));
        }
        Ok(())
    }
}
