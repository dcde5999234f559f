//! The keys of a problem file, as they are written. Each value keeps its place, for errors.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::{Spanned, Value};

use crate::problem::{CaseCount, EmptyLine, Returns};

pub(super) type Text = Spanned<String>;
/// A value that may have several types.
pub(super) type Mixed = Spanned<Value>;
/// A table whose keys are the user's.
pub(super) type Table = BTreeMap<Text, Mixed>;

/// Read first, so that a file of a later version is not refused for its keys.
#[derive(Deserialize)]
pub(super) struct Versioned {
    pub(super) version: Option<Mixed>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(rename = "version")]
    _version: u32,
    pub(super) id: Option<Text>,
    pub(super) title: Option<Text>,
    #[serde(default)]
    pub(super) aliases: Vec<Text>,
    #[serde(default)]
    pub(super) names: Vec<Text>,
    #[serde(default)]
    pub(super) sites: Vec<Text>,
    pub(super) statement: Option<Text>,
    pub(super) input: Option<Spanned<Input>>,
    pub(super) list: Option<Spanned<List>>,
    pub(super) function: Option<Spanned<Function>>,
    pub(super) symbols: Spanned<Symbols>,
    #[serde(default)]
    pub(super) rules: RuleKeys,
    #[serde(default)]
    pub(super) regions: RegionTables,
    #[serde(default)]
    pub(super) costs: Table,
    pub(super) extra_moves: Option<Spanned<ExtraMoves>>,
    pub(super) hazard: Option<Spanned<Hazard>>,
    pub(super) portals: Option<Spanned<Portals>>,
    #[serde(default)]
    pub(super) output: Output,
    pub(super) bounds: Spanned<Table>,
    pub(super) counts: Option<Spanned<Table>>,
    pub(super) promises: Option<Spanned<Promises>>,
    #[serde(default)]
    pub(super) limits: Limits,
    #[serde(default)]
    pub(super) words: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    #[serde(default)]
    pub(super) cases: CaseCount,
    pub(super) header: Option<Mixed>,
    pub(super) has_grid: Option<Spanned<bool>>,
    pub(super) footer: Option<Mixed>,
    #[serde(default)]
    pub(super) spaced: bool,
    #[serde(default)]
    pub(super) empty_line_after_layer: bool,
    pub(super) coordinates_from: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct List {
    pub(super) length: Text,
    pub(super) item: Text,
    pub(super) symbol: Text,
    pub(super) ends_included: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Function {
    pub(super) name: Text,
    pub(super) arguments: Spanned<Vec<Text>>,
    pub(super) returns: Option<Spanned<Returns>>,
    pub(super) in_place: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Symbols {
    pub(super) floor: Text,
    pub(super) wall: Option<Text>,
    pub(super) start: Option<Text>,
    pub(super) goal: Option<Text>,
    pub(super) hazard: Option<Text>,
    pub(super) portals: Option<Text>,
    pub(super) keys: Option<Text>,
    pub(super) doors: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RuleKeys {
    pub(super) question: Option<Spanned<Question>>,
    pub(super) moves: Option<Mixed>,
    pub(super) start: Option<Spanned<Start>>,
    pub(super) goal: Option<Spanned<Goal>>,
    pub(super) goal_needs_keys: Option<Spanned<bool>>,
    pub(super) counts_start: Option<Spanned<bool>>,
    pub(super) deadline: Option<Mixed>,
    pub(super) deadline_is_strict: Option<Spanned<bool>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Question {
    Shortest,
    ShortestRoute,
    AnyRoute,
    YesOrNo,
    ReachAll,
    Table,
    LongestWait,
    Regions,
    Unknown,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Start {
    TopLeft,
    Top,
    Bottom,
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Goal {
    BottomRight,
    Border,
    OtherBorder,
    Outside,
    LastKey,
    Top,
    Bottom,
    Left,
    Right,
}

/// One `[regions]`, or several `[[regions]]`.
#[derive(Default)]
pub(super) struct RegionTables(pub(super) Vec<Regions>);

// An untagged enum would lose the places of the values.
impl<'de> Deserialize<'de> for RegionTables {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for RegionTables {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table [regions], or several [[regions]]")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        Regions::deserialize(MapAccessDeserializer::new(map)).map(|only| Self(vec![only]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, tables: A) -> Result<Self, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(tables)).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Regions {
    pub(super) answers: Text,
    pub(super) of: Option<Mixed>,
    pub(super) equal: Option<Spanned<bool>>,
    pub(super) above: Option<Mixed>,
    pub(super) border: Option<Border>,
    pub(super) holding: Option<Text>,
    pub(super) only_if: Option<Text>,
    pub(super) size: Option<Text>,
    pub(super) becomes: Option<Text>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Border {
    Off,
    On,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ExtraMoves {
    pub(super) moves: Option<Mixed>,
    pub(super) lands_on: Option<Spanned<Landing>>,
    pub(super) cost: Option<Mixed>,
    pub(super) budget: Option<Mixed>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Landing {
    Floor,
    Walls,
    Anywhere,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hazard {
    pub(super) moves: Option<Mixed>,
    pub(super) speed: Option<Mixed>,
    pub(super) tie: Option<Tie>,
    pub(super) stopped_by: Option<Text>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Tie {
    Loses,
    WinsOnGoal,
    Wins,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Portals {
    pub(super) cost: Option<Mixed>,
    #[serde(default)]
    pub(super) forced: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Output {
    pub(super) found: Option<Text>,
    pub(super) no_way: Option<Text>,
    pub(super) any_wait: Option<Text>,
    #[serde(default)]
    pub(super) any_spacing: bool,
    pub(super) empty_line: Option<Spanned<EmptyLine>>,
    pub(super) one_size_per_line: Option<Spanned<bool>>,
    pub(super) wall: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Promises {
    pub(super) start_on: Option<Text>,
    pub(super) goal_on: Option<Text>,
    pub(super) way_exists: Option<Spanned<bool>>,
    pub(super) not_all_walls: Option<Spanned<bool>>,
    pub(super) walled_border: Option<Spanned<bool>>,
    pub(super) portals_in_pairs: Option<Spanned<bool>>,
    pub(super) keys_in_order: Option<Spanned<bool>>,
    pub(super) different_ends: Option<Spanned<bool>>,
    pub(super) regions: Option<Mixed>,
    pub(super) counted_regions: Option<Mixed>,
    pub(super) region_size: Option<Mixed>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Limits {
    pub(super) seconds: Option<Mixed>,
    pub(super) megabytes: Option<Mixed>,
    #[serde(default)]
    pub(super) seconds_assumed: bool,
    #[serde(default)]
    pub(super) megabytes_assumed: bool,
    #[serde(default)]
    pub(super) same_for_every_language: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Words {
    pub(super) hazard: Option<Text>,
    pub(super) hazards: Option<Text>,
    pub(super) the_hazard: Option<Text>,
    pub(super) portal: Option<Text>,
    pub(super) start: Option<Text>,
    pub(super) goal: Option<Text>,
    pub(super) key: Option<Text>,
    pub(super) door: Option<Text>,
    pub(super) extra_move: Option<Text>,
}
