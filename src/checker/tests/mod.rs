//! The stages after `moves`, and the checker as a whole. The earlier stages have their own tests.

mod decisions;
mod languages;
mod lists;
mod properties;
mod whole_files;
mod wordings;
