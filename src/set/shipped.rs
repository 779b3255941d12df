//! The sets that come with the app. They have no title in their codes, so theirs are translated.

use super::puzzle_set::PuzzleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shipped {
    /// Towers of 1 to 5 disks, then a prediction for 6.
    Pattern,
    Planning,
}

impl Shipped {
    pub const ALL: [Self; 2] = [Self::Pattern, Self::Planning];
    /// The size of the tower that [`Self::Pattern`] asks about.
    pub const PREDICTED_DISKS: u8 = 6;

    /// These never change, so that results from any year can be compared.
    fn code(self) -> &'static str {
        match self {
            Self::Pattern => {
                "set:classic:A:C,classic:AA:C,classic:AAA:C,classic:AAAA:C,classic:AAAAA:C;help=off"
            }
            Self::Planning => concat!(
                "set:classic:CCCBB:C,classic:AACBA:A,classic:BBAAA:B,classic:CBAAC:C,",
                "classic:ABCBC:A,classic:BAABA:B,classic:CACBB:C,classic:BCCAC:A",
                ";help=off;undo=off;seconds=120;moves=40",
            ),
        }
    }

    pub fn set(self) -> PuzzleSet {
        self.code().parse().expect("a test parses each")
    }

    pub fn of(set: &PuzzleSet) -> Option<Self> {
        Self::ALL.into_iter().find(|shipped| shipped.set() == *set)
    }
}
