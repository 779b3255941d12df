//! A web page. Its other half is `assets/web/host.js`.

mod chooser;
pub mod disk;
pub mod host;
mod local_store;
mod storage;

use jiff::Timestamp;
use jiff::tz::Offset;

pub use chooser::Chooser;
pub use local_store::LocalStore;
pub use storage::Storage;

use crate::checker::Limits;

pub const IS_BROWSER: bool = true;
/// The moves are those of 15 disks.
pub const LIST_LIMITS: Limits = Limits { bytes: 2 << 20, moves: 1 << 15 };
pub const EXPORT_LIMIT_BYTES: u128 = 5_000_000;
pub const PICTURE_WIDTH: f32 = 1600.0;

pub fn local_time() -> jiff::civil::DateTime {
    Offset::UTC
        .to_datetime(Timestamp::from_millisecond(host::local_millis() as i64).unwrap_or_default())
}

pub fn random_seed() -> u64 {
    host::random().to_bits()
}

#[expect(clippy::unnecessary_wraps, reason = "a desktop has none")]
pub fn page_address() -> Option<String> {
    Some(host::address())
}
