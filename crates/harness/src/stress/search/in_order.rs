//! Runs tasks on all cores, with the result that one core would get.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

/// What to do next.
pub(super) enum Next<Task> {
    Start(Task),
    /// Let the running tasks end.
    Finish,
    /// Cancel them.
    Abandon,
}

struct TaskList<Task, Find, Supplier> {
    next: Supplier,
    started: usize,
    /// The flag that cancels each running task, by its place in the order.
    running: BTreeMap<usize, Arc<AtomicBool>>,
    unfinished: BTreeMap<usize, Task>,
    first: Option<(usize, Task, Find)>,
}

/// Gives the earliest task in which `work` finds something, whichever ends first. It also gives the
/// later ones that were begun and must be done again. Nothing is running when it returns.
pub(super) fn first_find<Task: Send, Find: Send>(
    next: impl FnMut() -> Next<Task> + Send,
    work: impl Fn(&Task, &AtomicBool) -> Option<Find> + Sync,
) -> (Option<(Task, Find)>, Vec<Task>) {
    let (running, unfinished) = Default::default();
    let state = Mutex::new(TaskList { next, started: 0, running, unfinished, first: None });
    let locked = || state.lock().unwrap_or_else(PoisonError::into_inner);
    rayon::broadcast(|_| {
        loop {
            let Some((place, task, cancel)) = locked().start() else { break };
            let find = work(&task, &cancel);
            locked().end(place, task, find);
        }
    });
    let state = state.into_inner().unwrap_or_else(PoisonError::into_inner);
    (state.first.map(|(_, task, find)| (task, find)), state.unfinished.into_values().collect())
}

impl<Task, Find, Supplier: FnMut() -> Next<Task>> TaskList<Task, Find, Supplier> {
    fn start(&mut self) -> Option<(usize, Task, Arc<AtomicBool>)> {
        if self.first.is_some() {
            return None;
        }
        match (self.next)() {
            Next::Start(task) => {
                let place = self.started;
                self.started += 1;
                Some((place, task, Arc::clone(self.running.entry(place).or_default())))
            }
            Next::Finish => None,
            Next::Abandon => {
                self.cancel_from(0);
                None
            }
        }
    }

    fn end(&mut self, place: usize, task: Task, find: Option<Find>) {
        if self.running.remove(&place).is_some_and(|cancel| cancel.load(Relaxed)) {
            self.unfinished.insert(place, task);
        } else if let Some(find) = find {
            // It was not cancelled, so any find so far is a later one.
            self.cancel_from(place);
            if let Some((later, task, _)) = self.first.replace((place, task, find)) {
                self.unfinished.insert(later, task);
            }
        }
    }

    fn cancel_from(&self, place: usize) {
        for (_, cancel) in self.running.range(place..) {
            cancel.store(true, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn an_earlier_find_wins_though_it_ends_later() {
        let all_have_started = Barrier::new(3);
        let third_was_cancelled = Barrier::new(2);
        let mut tasks = 0..3;
        let next = || tasks.next().map_or(Next::Finish, Next::Start);
        let work = |&task: &i32, cancel: &AtomicBool| {
            all_have_started.wait();
            while task == 2 && !cancel.load(Relaxed) {
                std::thread::yield_now();
            }
            if task != 1 {
                third_was_cancelled.wait();
            }
            Some(10 + task)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        assert_eq!(pool.install(|| first_find(next, work)), (Some((0, 10)), vec![1, 2]));
    }
}
