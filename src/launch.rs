use std::path::PathBuf;

use crate::puzzle::{Puzzle, PuzzleSpec};
use crate::set::PuzzleSet;

/// What the window is asked to open with.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub files: Vec<PathBuf>,
    pub spec: PuzzleSpec,
    /// The flags as a whole puzzle, where there are some and no file for them to describe.
    pub puzzle: Option<Puzzle>,
    pub set: Option<PuzzleSet>,
}
