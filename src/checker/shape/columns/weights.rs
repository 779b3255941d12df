//! The points that decide between two ways to read one shape's columns. They are added up, and
//! the higher sum wins. A weight that is multiplied by a share says so.

// Which two columns are the pegs.

/// Letters or words are pegs before numbers are.
pub const NAMES_NOT_NUMBERS: f32 = 5.0;
/// By the share of the two columns that vary. A constant is more often part of the wording.
pub const PEGS_VARY: f32 = 4.0;
/// By the share of their values that are among the commonest three, or are well-known names.
pub const FEW_VALUES: f32 = 2.0;
/// By the share of rows in which the two differ, as a move's pegs do.
pub const PEGS_DIFFER: f32 = 2.0;
/// For each column that "from", "to", "on" or "peg" labels.
pub const LABELLED_AS_PEG: f32 = 1.0;
/// An arrow, "from" or "to" joins the two.
pub const LINKED: f32 = 1.0;
/// Both are capitals or neither is, so that "a" is not paired with "C".
pub const SAME_CASE: f32 = 1.0;
/// By the share of their values that one well-known alphabet has.
pub const KNOWN_NAMES: f32 = 0.5;
/// For each column that counts up, as steps do.
pub const COUNTS_UP: f32 = -2.0;
/// "Disk 1 -> 3" may be a move from peg 1, but only where nothing else is.
pub const LABELLED_AS_DISK: f32 = -2.0;

// What the other columns explain. Among bare numbers, this is what tells the pegs from the disk.

/// "Disk" labels the column.
pub const DISK_LABEL: f32 = 2.0;
/// By the share of rows in which the smallest disk moves every other time.
pub const SMALLEST_ALTERNATES: f32 = 1.0;
/// By the share of rows in which the disk leaves from where it last landed.
pub const DISK_STAYS_PUT: f32 = 1.0;
/// Some column is the step.
pub const HAS_STEP: f32 = 1.0;

// Ties, by how many tokens come before the two columns.

/// Among numbers, the usual order is disk, from, to.
pub const LATER_NUMBERS: f32 = 0.02;
/// Among names, the move comes first.
pub const LATER_NAMES: f32 = -0.002;

/// The weight where something holds, and else nothing.
pub fn when(holds: bool, weight: f32) -> f32 {
    if holds { weight } else { 0.0 }
}

/// A reading that trails by less is a close rival, and is tried before a list is called faulty.
pub const CLEAR_LEAD: f32 = 3.0;
