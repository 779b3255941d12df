//! Persistence that writes between frames, and at once when the page is being left.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::Closure;

use super::host;
use crate::platform::background::Waker;
use crate::platform::persistence::{Change, Persistence, Reply, WRITE_INTERVAL};

#[derive(Clone)]
pub struct Storage {
    persistence: Rc<RefCell<Persistence>>,
    waiting: Rc<RefCell<Vec<Change>>>,
    wake: Waker,
}

impl Storage {
    pub fn start(persistence: Persistence, wake: Waker) -> Self {
        let storage =
            Self { persistence: Rc::new(persistence.into()), waiting: Rc::default(), wake };
        let listener = storage.clone();
        let reread = Closure::<dyn Fn()>::new(move || {
            listener.persistence.borrow_mut().reread_records();
            (listener.wake)();
        });
        host::watch_records(reread.into_js_value());
        storage
    }

    pub fn save(&self, change: Change) {
        self.waiting.borrow_mut().push(change);
        let storage = self.clone();
        if host::is_leaving() {
            storage.close();
        } else if self.waiting.borrow().len() == 1 {
            host::later(Closure::once_into_js(|| storage.close()), WRITE_INTERVAL.subsec_millis());
        }
    }

    pub fn replies(&self) -> Vec<Reply> {
        std::mem::take(&mut self.persistence.borrow_mut().replies)
    }

    /// Writes all that is waiting.
    pub fn close(self) {
        self.persistence.borrow_mut().save(self.waiting.take());
        if !self.persistence.borrow().replies.is_empty() {
            (self.wake)();
        }
    }
}
