//! Long work: how much of it a job may do, and how it gives way to input.
//!
//! A job is an `async` function that calls [`pause`] every few milliseconds' worth. It waits for
//! nothing, so whoever runs it just polls it: a slice at a time on the page, or to the end elsewhere.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

pub type Work<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Work that is done already.
pub fn done<'a, T: 'a>(result: T) -> Work<'a, T> {
    Box::pin(std::future::ready(result))
}

/// Gives way once to whoever runs the job.
pub async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        Poll::Pending
    })
    .await
}

/// Works up to the next pause, and gives the result if that was the end.
pub fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}

/// The work that a job may still do. It counts positions, never time, so that every machine gives
/// the same answer. Each game weighs its positions so that a unit takes some 5 to 10 ns natively.
pub struct Budget(pub usize);

impl Budget {
    /// For all that one command does: a hint, a whole review, or a verdict on a board.
    pub const JOB: Self = Self(100_000_000);

    /// `None` once the budget is spent.
    pub fn spend(&mut self, units: usize) -> Option<()> {
        if units > self.0 {
            self.0 = 0;
            return None;
        }
        self.0 -= units;
        Some(())
    }

    /// Does one part of a job, which may spend no more than `most`.
    pub async fn lend<T>(&mut self, most: usize, part: impl AsyncFnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(self.0.min(most));
        self.0 -= loan.0;
        let result = part(&mut loan).await;
        self.0 += loan.0;
        result
    }

    /// The same, for a part so small that it needs no pause.
    pub fn lend_briefly<T>(&mut self, most: usize, part: impl FnOnce(&mut Self) -> T) -> T {
        finish(self.lend(most, async |loan| part(loan)))
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
