//! Long work that is done a slice at a time, so that no frame has to wait for it.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Work that stops at each [`pause`], which comes about every millisecond.
pub struct Job<T>(Option<Pin<Box<dyn Future<Output = T>>>>);

impl<T> Job<T> {
    pub(super) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    /// Does one slice. It returns the result after the last, and `None` before and ever after.
    pub fn step(&mut self) -> Option<T> {
        let Poll::Ready(result) = self.0.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            return None;
        };
        self.0 = None;
        Some(result)
    }

    /// Does all that is left.
    ///
    /// # Panics
    /// If [`Job::step`] has already returned the result.
    pub fn finish(mut self) -> T {
        assert!(self.0.is_some(), "this job has already given its result");
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }
}

/// Ends the current slice.
pub(super) fn pause() -> impl Future<Output = ()> {
    let mut resumed = false;
    std::future::poll_fn(move |_| if std::mem::replace(&mut resumed, true) { Poll::Ready(()) } else { Poll::Pending })
}
