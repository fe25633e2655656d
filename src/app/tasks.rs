//! The one queue that all long work goes through.
//!
//! Whoever starts some work gets a [`Task`], keeps it in its own state, and later takes the result
//! from it. Dropping the task cancels the work, so leaving a screen or a mode cleans up after it.

use crate::model::work::{Work, advance, pause};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The highest runs first. Equal ones run in the order in which they were started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Nobody is waiting for it yet.
    Background,
    /// The player is waiting, so the next picture is worth holding back a moment.
    Awaited,
    /// A reload would lose something.
    Urgent,
}

/// A handle: every copy is the same queue.
#[derive(Clone, Default)]
pub struct Queue(Rc<RefCell<Vec<Rc<Job>>>>);

struct Job {
    priority: Cell<Priority>,
    /// `None` once it has finished or been cancelled.
    work: RefCell<Option<Work<'static, ()>>>,
}

#[must_use = "dropping a task cancels it"]
pub struct Task<T> {
    job: Rc<Job>,
    result: Rc<RefCell<Option<T>>>,
    runs_to_end: bool,
}

impl Queue {
    pub fn start<T: 'static>(&self, priority: Priority, work: impl Future<Output = T> + 'static) -> Task<T> {
        let result = Rc::new(RefCell::new(None));
        let slot = Rc::clone(&result);
        let work = async move {
            let value = work.await;
            slot.replace(Some(value));
        };
        let job = Rc::new(Job { priority: Cell::new(priority), work: RefCell::new(Some(Box::pin(work))) });
        self.0.borrow_mut().push(Rc::clone(&job));
        Task { job, result, runs_to_end: false }
    }

    /// For work on the library, which must not stop halfway. It goes on even if its task is dropped.
    pub fn run_to_end<T: 'static>(
        &self,
        priority: Priority,
        work: impl Future<Output = T> + 'static,
    ) -> Task<T> {
        let mut task = self.start(priority, work);
        task.runs_to_end = true;
        task
    }

    /// The same, where nobody needs the result.
    pub fn spawn(&self, priority: Priority, work: impl Future<Output = ()> + 'static) {
        drop(self.run_to_end(priority, work));
    }

    /// The priority of what runs next, or `None` with nothing to do.
    pub fn priority(&self) -> Option<Priority> {
        self.next().map(|job| job.priority.get())
    }

    /// Runs the next job up to its next pause, and says whether that finished it.
    pub fn advance(&self) -> bool {
        let Some(job) = self.next() else { return false };
        // The work is taken out while it runs, since it may start and drop tasks of its own.
        let Some(mut work) = job.work.take() else { return false };
        let has_finished = advance(work.as_mut()).is_some();
        if !has_finished {
            job.work.replace(Some(work));
        }
        has_finished
    }

    fn next(&self) -> Option<Rc<Job>> {
        let mut jobs = self.0.borrow_mut();
        jobs.retain(|job| job.work.borrow().is_some());
        // Of equals, `max_by_key` gives the last.
        jobs.iter().rev().max_by_key(|job| job.priority.get()).cloned()
    }
}

impl<T> Task<T> {
    pub fn is_done(&self) -> bool {
        self.result.borrow().is_some()
    }

    /// For work that was begun ahead of time, once the player is waiting for it.
    fn hurry(&self) {
        self.job.priority.set(Priority::Awaited);
    }

    /// Waits for the result, inside awaited work that was started after this.
    pub async fn result(self) -> T {
        self.hurry();
        loop {
            if let Some(result) = self.result.take() {
                return result;
            }
            pause().await;
        }
    }
}

/// Takes the result of a task that has finished, and empties the place where it was kept.
pub fn take_finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    task.take_if(|task| task.is_done())?.result.take()
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if !self.runs_to_end {
            drop(self.job.work.take());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_urgent_work_runs_first_and_a_dropped_task_stops() {
        let queue = Queue::default();
        let finished = Rc::new(RefCell::new(Vec::new()));
        let work = |name: &'static str| {
            let finished = Rc::clone(&finished);
            async move {
                pause().await;
                finished.borrow_mut().push(name);
                name
            }
        };
        let _spare = queue.start(Priority::Background, work("spare"));
        let hurried = queue.start(Priority::Background, work("hurried"));
        let mut hint = Some(queue.start(Priority::Awaited, work("hint")));
        drop(queue.start(Priority::Urgent, work("cancelled")));
        drop(queue.run_to_end(Priority::Urgent, work("save")));
        hurried.hurry();
        assert_eq!(take_finished(&mut hint), None);

        while queue.priority().is_some() {
            queue.advance();
        }
        assert_eq!(*finished.borrow(), ["save", "hurried", "hint", "spare"]);
        assert_eq!(take_finished(&mut hint), Some("hint"));
        assert!(hint.is_none());
    }
}
