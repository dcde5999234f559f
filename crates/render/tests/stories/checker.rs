//! The checker accepts every right output, and gives the exact reason for a wrong one.

use gridescape_core::{Answer, Grid, Solver};
use gridescape_gen::parts::{random, small_case};
use gridescape_harness::checker::{Fault, Rejection, check, claims};
use gridescape_io::{Judge, Reader};
use gridescape_words::Words;

const FIRES: (&str, &str) = ("uva11624", "3\n1 1\nJ\n3 3\n###\n#J.\n#.F\n3 3\n...\n.J.\n...\n");
const MONSTERS: (&str, &str) = ("cses1194", "4 6\n######\n..A..M\n#.#.##\n###.##\n");
const DOOMED: (&str, &str) = ("cses1194", "3 4\n####\n#A..\n###M\n");
const ON_BORDER: (&str, &str) = ("cses1194", "1 2\nA.\n");
const LABYRINTH: (&str, &str) = ("cses1193", "2 3\nA.#\n..B\n");
const DUNGEONS: (&str, &str) = ("uva532", "1 1 2\nSE\n\n1 1 3\nS#E\n\n0 0 0\n");
const CAVES: (&str, &str) = ("boj4485", "2\n1 2\n3 4\n2\n0 0\n0 0\n0\n");
const DISTANCES: (&str, &str) = ("boj14940", "2 3\n2 0 1\n1 0 1\n");
const MATRIX: (&str, &str) = ("lc542", "[[0,1],[1,1]]\n");

fn judge(problem: &Judge, cases: &[Grid], output: &[u8]) -> Result<(), Rejection> {
    let mut solver = Solver::new();
    let answers: Vec<Answer> =
        cases.iter().map(|case| solver.answer(case, problem.rules())).collect();
    check(problem, cases.iter().zip(&answers), output)
}

fn run((id, input): (&str, &str), output: impl AsRef<[u8]>) -> Result<(), Rejection> {
    let problem = Judge::with_id(id).unwrap();
    let cases: Vec<Grid> = Reader::new(input.as_bytes(), problem).map(Result::unwrap).collect();
    judge(problem, &cases, output.as_ref())
}

#[track_caller]
fn rejects(problem: (&str, &str), output: impl AsRef<[u8]>, fault: Fault, reason: &str) {
    let rejection = run(problem, output).unwrap_err();
    assert_eq!((rejection.fault(), told(problem, &rejection, false).as_str()), (fault, reason));
}

fn told((id, _): (&str, &str), rejection: &Rejection, has_several_cases: bool) -> String {
    let problem = Judge::with_id(id).unwrap();
    gridescape_render::rejection(Words::English, problem, rejection, has_several_cases)
}

#[test]
fn accepts_and_reads_back_the_solvers_output_for_every_problem() {
    let mut solver = Solver::new();
    for problem in Judge::all() {
        for index in 0..100 {
            let case = small_case(&problem.model, 6, &mut random(5, index));
            let mut output = Vec::new();
            problem.write_solution(&mut output, &mut solver, 1, &case).unwrap();
            let answer = solver.answer(&case, problem.rules());
            assert_eq!(claims(problem, [&case], &output), Some(vec![answer]), "{problem}");
            assert_eq!(judge(problem, &[case], &output), Ok(()), "{problem}");
        }
    }
}

#[test]
fn the_words_around_an_answer_count() {
    assert_eq!(run(DUNGEONS, "Escaped  in 1\nminute(s). Trapped!"), Ok(()));
    let right = "expected Escaped in 1 minute(s).";
    rejects(
        DUNGEONS,
        "Escaped in 2 minute(s).",
        Fault::Answer,
        &format!("{right}, got Escaped in 2 minute(s)."),
    );
    rejects(DUNGEONS, "Trapped!\nTrapped!", Fault::Answer, &format!("{right}, got Trapped!"));
    let reason = format!("{right}, got \"Escaped in 1 minutes.\"");
    rejects(DUNGEONS, "Escaped in 1 minutes.\nTrapped!", Fault::Malformed, &reason);
    assert_eq!(run(CAVES, "Problem 1: 7\nProblem 2: 0\n"), Ok(()));
    let reason = r#"expected Problem 2: 0, got "Problem 1: 0""#;
    rejects(CAVES, "Problem 1: 7\nProblem 1: 0\n", Fault::Malformed, reason);
}

#[test]
fn a_table_is_checked_entry_by_entry() {
    assert_eq!(run(DISTANCES, "0 0 -1 \n1 0 -1 \n"), Ok(()));
    rejects(DISTANCES, "0 0 0\n1 0 0", Fault::Answer, "expected -1 for row 1, column 3, got 0");
    rejects(DISTANCES, "0 -1 -1\n1 0 -1", Fault::Answer, "expected 0 for row 1, column 2, got -1");
    let reason = "expected a number for row 2, column 1, but the output ends";
    rejects(DISTANCES, "0 0 -1", Fault::Missing, reason);
    assert_eq!(run(MATRIX, "[[0, 1],\n [1, 2]]"), Ok(()));
    rejects(MATRIX, "[[0,1,1,2]]", Fault::Malformed, r#"expected `]` in a 2×2 table, got ",""#);
}

#[test]
fn blanks_and_line_ends_do_not_count() {
    for output in ["1 IMPOSSIBLE 2", "1\r\nIMPOSSIBLE\r\n2\r\n", "\n\t1 \rIMPOSSIBLE\n\n2 \n\n"] {
        assert_eq!(run(FIRES, output), Ok(()));
    }
}

#[test]
fn accepts_any_route_that_the_judge_allows() {
    for output in ["YES 3 RDR", "YES 3 DRR"] {
        assert_eq!(run(LABYRINTH, output), Ok(()));
    }
    for output in ["YES\n0\n\n", "YES 0", "YES 1 R", "YES 2 RL"] {
        assert_eq!(run(ON_BORDER, output), Ok(()));
    }
    assert_eq!(run(MONSTERS, "YES 4 LDUL"), Ok(()));
}

#[test]
fn names_the_case_and_the_line() {
    for output in ["1\n\nIMPOSSIBLE\n3\n", "1\r\n\r\nIMPOSSIBLE\r\n3", "1\r\rIMPOSSIBLE\r3\r"] {
        let rejection = run(FIRES, output).unwrap_err();
        assert_eq!((rejection.case, rejection.line), (2, 4));
        assert_eq!(told(FIRES, &rejection, true), "case 3: expected 2, got 3");
    }
}

#[test]
fn rejects_wrong_minutes() {
    use Fault::{Answer, Extra, Malformed, Missing};
    rejects(FIRES, "1 2 2", Answer, "expected IMPOSSIBLE, got 2");
    rejects(FIRES, "1 -1 2", Answer, "expected IMPOSSIBLE, got -1");
    rejects(FIRES, "IMPOSSIBLE", Answer, "expected 1, got IMPOSSIBLE");
    rejects(FIRES, "4294967297", Answer, "expected 1, got 4294967297");
    rejects(FIRES, "01", Malformed, r#"expected 1, got "01""#);
    rejects(FIRES, "+1", Malformed, r#"expected 1, got "+1""#);
    let reason = r#"expected IMPOSSIBLE, got "Impossible": letter case counts"#;
    rejects(FIRES, "1 Impossible", Malformed, reason);
    rejects(FIRES, " \n", Missing, "expected 1, but the output is empty");
    rejects(FIRES, "1 IMPOSSIBLE\n", Missing, "expected 2, but the output ends");
    let reason = r#"the output goes on after the last answer, with "done""#;
    rejects(FIRES, "1 IMPOSSIBLE 2 done", Extra, reason);
}

#[test]
fn shows_any_bytes_safely() {
    rejects(FIRES, b"\x1b[2J\xff\0", Fault::Malformed, "expected 1, got \"␛[2J\u{fffd}␀\"");
    rejects(FIRES, "\u{200b}1", Fault::Malformed, r#"expected 1, got "\u{200b}1""#);
    let clipped = format!("expected 1, got \"{}\"...", "9".repeat(40));
    rejects(FIRES, "9".repeat(100_000), Fault::Malformed, &clipped);
}

#[test]
fn rejects_routes_that_break_a_rule() {
    let route = |problem, output, reason| rejects(problem, output, Fault::Route, reason);
    route(MONSTERS, "YES 1 U", "step 1 enters a wall at row 1, column 3");
    route(MONSTERS, "YES 3 LLL", "step 3 leaves the grid");
    route(MONSTERS, "YES 1 L", "the route ends at row 2, column 2, which is not on the border");
    route(
        MONSTERS,
        "YES 2 RR",
        "step 2 enters row 2, column 5 at minute 2; a monster is there at minute 1",
    );
    route(
        ("cses1194", "1 3\nA.M\n"),
        "YES 1 R",
        "step 1 enters row 1, column 2 at minute 1; a monster is there at minute 1, and a tie loses",
    );
    route(
        ON_BORDER,
        "YES 3 RLR",
        "the route has 3 steps, but at most 2 are allowed, one for each cell",
    );
    route(LABYRINTH, "YES 5 RLRDR", "the route has 5 steps, but the shortest has 3");
    route(
        LABYRINTH,
        "YES 0",
        "the route ends at row 1, column 1, but the goal is at row 2, column 3",
    );
}

#[test]
fn rejects_routes_that_are_badly_written() {
    use Fault::{Answer, Malformed, Missing, Route};
    let rejects = |output, fault, reason| rejects(LABYRINTH, output, fault, reason);
    rejects("NO", Answer, "expected YES, got NO: there is a route of 3 steps");
    rejects("3 RDR", Malformed, r#"expected YES, got "3""#);
    rejects("YES", Missing, "the output ends before the number of steps");
    rejects("YES RDR", Malformed, r#""RDR" stands where the number of steps belongs"#);
    rejects("YES 3", Missing, "the output ends before the route of 3 steps");
    rejects("YES 3 Rdr", Malformed, r#"step 2 is "d", not U, D, L or R"#);
    rejects("YES 3 R→R", Malformed, r#"step 2 is "→", not U, D, L or R"#);
    rejects("YES 4 RDR", Route, "the length is given as 4, but the route has 3 steps");
    rejects("YES 0 RDR", Route, "the length is given as 0, but the route has 3 steps");
    let split = "the length is given as 3, but the route has 1 step before a blank or a line \
                 end: print it as one word";
    rejects("YES 3 R D R", Route, split);
}

#[test]
fn walks_a_route_that_cannot_exist() {
    let reason = "expected NO, got YES: step 2 enters row 2, column 4 at minute 2; \
                  a monster is there at minute 1";
    rejects(DOOMED, "YES 2 RR", Fault::Answer, reason);
}

#[test]
fn each_of_several_numbers_is_called_by_its_name() {
    const PAINTINGS: (&str, &str) = ("boj1926", "1 4\n1 1 0 1\n");
    const AREAS: (&str, &str) = ("boj2583", "1 4 1\n2 0 3 1\n");
    assert_eq!(run(PAINTINGS, "2 2"), Ok(()));
    rejects(PAINTINGS, "3\n2", Fault::Answer, "expected 2 for the number of regions, got 3");
    let reason = "expected 2 for the size of the largest region, got -1";
    rejects(PAINTINGS, "2\n-1", Fault::Answer, reason);
    rejects(PAINTINGS, "2", Fault::Missing, "expected 2, but the output ends");
    rejects(AREAS, "2\n2 1", Fault::Answer, "expected 1 in place 1 of the list of sizes, got 2");
    rejects(AREAS, "2\n[1, 2]", Fault::Malformed, r#"expected 1, got "[1,""#);
    let reason = r#"the output goes on after the last answer, with "2""#;
    rejects(AREAS, "2\n1 2 2", Fault::Extra, reason);
}

#[test]
fn a_changed_grid_is_checked_cell_by_cell() {
    const BOARD: (&str, &str) = ("lc130", r#"[["O","X"]]"#);
    assert_eq!(run(BOARD, r#"[["O", "X"]]"#), Ok(()));
    let reason = r#"expected "O" for row 1, column 1, got "X""#;
    rejects(BOARD, r#"[["X","X"]]"#, Fault::Answer, reason);
    rejects(BOARD, r#"[["T","X"]]"#, Fault::Answer, r#"expected "O" for row 1, column 1, got "T""#);
}
