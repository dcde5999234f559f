//! The table of judges. A new judge is one entry here.

use gridescape_core::{Family, Goal, Rules};

use crate::{AnswerForm, Judge, Layout, Limits, Symbols, Terms};

const REACH: Rules = Rules::new(Goal::ReachCell);
const PLAIN: Symbols =
    Symbols { floor: b'.', wall: b'#', start: None, goal: None, hazard: None, first_portal: None };
const ASSUMED: Limits =
    Limits { seconds: 3, megabytes: 256, time_assumed: true, memory_assumed: true };
const TERMS: Terms = Terms {
    hazard: "fire",
    hazards: "fires",
    the_hazard: "the fire",
    portal: "portal",
    goal: "exit",
};

const fn published(seconds: u32, megabytes: u32) -> Limits {
    Limits { seconds, megabytes, time_assumed: false, memory_assumed: false }
}

/// The other entries state how they differ from this one.
const FIRE: Judge = Judge {
    id: "uva11624",
    aliases: &[],
    title: "UVa 11624, Fire!",
    family: Family::new(Rules::new(Goal::LeaveGrid)).with_hazards(),
    layout: Layout::Counted { width_first: false },
    symbols: Symbols { start: Some(b'J'), hazard: Some(b'F'), ..PLAIN },
    max_side: 1000,
    max_cases: None,
    answer_form: AnswerForm::Minutes,
    no_way_out: "IMPOSSIBLE",
    limits: ASSUMED,
    terms: TERMS,
};
const ONE_CASE: Judge = Judge { layout: Layout::Single, max_cases: Some(1), ..FIRE };

pub(crate) static JUDGES: [Judge; 9] = [
    FIRE,
    Judge {
        id: "hrbust1613",
        title: "Hrbust 1613, the portal maze",
        family: Family::new(REACH).with_portals(1),
        symbols: Symbols { start: Some(b'Z'), goal: Some(b'W'), first_portal: Some(b'P'), ..PLAIN },
        max_side: 100,
        ..FIRE
    },
    Judge {
        id: "fire3",
        aliases: &["boj4179"],
        title: "Kattis fire3, Baekjoon 4179",
        limits: published(1, 256),
        ..ONE_CASE
    },
    Judge {
        id: "fire2",
        aliases: &["boj5427"],
        title: "Kattis fire2, Baekjoon 5427",
        layout: Layout::Counted { width_first: true },
        symbols: Symbols { start: Some(b'@'), hazard: Some(b'*'), ..PLAIN },
        max_cases: Some(100),
        ..FIRE
    },
    Judge {
        id: "slikar",
        aliases: &["boj3055"],
        title: "Kattis slikar, Baekjoon 3055",
        family: Family::new(REACH.with_sheltered_goal()).with_hazards(),
        symbols: Symbols {
            wall: b'X',
            start: Some(b'S'),
            goal: Some(b'D'),
            hazard: Some(b'*'),
            ..PLAIN
        },
        max_side: 50,
        no_way_out: "KAKTUS",
        limits: published(1, 128),
        terms: Terms {
            hazard: "flood",
            hazards: "floods",
            the_hazard: "the water",
            goal: "den",
            ..TERMS
        },
        ..ONE_CASE
    },
    Judge {
        id: "cses1194",
        title: "CSES Monsters",
        family: Family::new(Rules::new(Goal::StandOnBorder)).with_hazards(),
        symbols: Symbols { start: Some(b'A'), hazard: Some(b'M'), ..PLAIN },
        answer_form: AnswerForm::AnyRoute,
        no_way_out: "NO",
        limits: published(1, 512),
        terms: Terms { hazard: "monster", hazards: "monsters", the_hazard: "a monster", ..TERMS },
        ..ONE_CASE
    },
    Judge {
        id: "cses1193",
        title: "CSES Labyrinth",
        family: Family::new(REACH),
        symbols: Symbols { start: Some(b'A'), goal: Some(b'B'), ..PLAIN },
        answer_form: AnswerForm::ShortestRoute,
        no_way_out: "NO",
        limits: published(1, 512),
        terms: Terms { goal: "goal", ..TERMS },
        ..ONE_CASE
    },
    Judge {
        id: "abc184e",
        title: "AtCoder ABC184 E, Third Avenue",
        family: Family::new(REACH.with_slow_jumps()).with_portals(26),
        symbols: Symbols { start: Some(b'S'), goal: Some(b'G'), first_portal: Some(b'a'), ..PLAIN },
        max_side: 2000,
        no_way_out: "-1",
        limits: Limits { memory_assumed: true, ..published(3, 1024) },
        terms: Terms { portal: "teleporter", goal: "goal", ..TERMS },
        ..ONE_CASE
    },
    Judge {
        id: "lc3552",
        title: "LeetCode 3552, Grid Teleportation Traversal",
        family: Family::new(REACH).with_portals(26).with_corner_ends(),
        layout: Layout::JsonArray,
        symbols: Symbols { first_portal: Some(b'A'), ..PLAIN },
        no_way_out: "-1",
        terms: Terms { goal: "goal", ..TERMS },
        ..ONE_CASE
    },
];
