//! Reads from a trace how its case ends.

use gridescape_core::search::{Course, Trace, TraceStep};
use gridescape_core::{Answer, Distance, Pos, Question};

use super::ending::Conclusion;
use super::{best_try, obstacle, route};

/// How the case ends, and the route to show, whose costs are not yet times.
pub(super) fn conclude(course: &Course<'_>, trace: &mut Trace) -> (Conclusion, Vec<TraceStep>) {
    let question = course.rules.question;
    if question.is_flood() {
        let is_left_out = |&at: &Pos| trace.reached[at] == Distance::UNREACHED;
        let mut left_out = course.case.size().spots().filter(is_left_out);
        if let Some(first) = left_out.next() {
            return (Conclusion::LeavesOut { first, count: 1 + left_out.count() }, Vec::new());
        }
    }
    match trace.answer {
        Answer::Unknown => (Conclusion::Unknown, Vec::new()),
        Answer::Numbers(_) | Answer::Grid(_) => (Conclusion::Regions, Vec::new()),
        _ if question == Question::Regions => (Conclusion::Regions, Vec::new()),
        Answer::Table(_) => (Conclusion::Floods, Vec::new()),
        Answer::AnyWait => (Conclusion::WaitsForever, best_try::route_out_of_reach(course)),
        Answer::Number(wait) if question == Question::LongestWait => {
            let (loss, _) = best_try::after_wait(course, wait + 1)
                .expect("a route that is safe after one wait is a route without the hazard");
            (Conclusion::Waits(loss), std::mem::take(&mut trace.route))
        }
        Answer::Number(_) if question.is_flood() => {
            (Conclusion::Floods, std::mem::take(&mut trace.route))
        }
        Answer::Number(_) | Answer::Yes => (Conclusion::Arrives, route::neatest(course, trace)),
        Answer::NoWay if !trace.route.is_empty() => {
            (Conclusion::TooLate, route::neatest(course, trace))
        }
        Answer::NoWay => match best_try::after_wait(course, 0) {
            Some((loss, route)) => (Conclusion::CutOff(loss), route),
            None => {
                let (obstacle, route) = obstacle::find(course, trace);
                (Conclusion::Blocked(obstacle), route)
            }
        },
    }
}
