//! Fluent's numbers are `f64` and have no grouping, so a count from 1,000 up is a type of our own.
//! A message picks its plural form with `NUMBER($count)`.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

/// No language's plural rules look at more than a count's last six digits.
const PLURALS_REPEAT: u128 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct LargeCount {
    pub count: u128,
    pub written: String,
}

impl FluentType for LargeCount {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.written.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.written.clone().into()
    }
}

/// `NUMBER`: a number with the same plural form as its argument.
pub(super) fn selector<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments.first() {
        Some(FluentValue::Custom(custom)) => match (**custom).as_any().downcast_ref() {
            Some(&LargeCount { count, .. }) => {
                (count.min(PLURALS_REPEAT + count % PLURALS_REPEAT) as f64).into()
            }
            None => FluentValue::Error,
        },
        Some(number @ FluentValue::Number(_)) => number.clone(),
        other => {
            debug_assert!(false, "{other:?} is no count, so it has no plural form");
            FluentValue::Error
        }
    }
}
