//! What comes with every move, such as a drawing or a count, says nothing of the list.
//!
//! It must stand between the moves. The same number of lines in one place is no commentary.

use super::transcript::{Claim, Gap, Skip, Subject, Transcript};

/// In a shorter list, one or two stray lines would come "with every move".
const FEWEST_MOVES: usize = 3;
/// With text in more than this share of the gaps, text does not tell where a list begins.
const MOST_DIVIDING_GAPS: f32 = 0.75;

/// `moves_begin_with_number` tells that a lone number may be a move that was cut off.
pub fn mark(transcript: &mut Transcript, moves_begin_with_number: bool) {
    let moves = transcript.moves.len();
    let similar = transcript.skipped.iter().filter(|it| it.reason == Skip::Similar);
    if comes_with_every_move(similar.map(|it| it.before as usize), moves) {
        for skipped in transcript.skipped.iter_mut().filter(|it| it.reason == Skip::Similar) {
            skipped.reason = Skip::Commentary;
        }
    }

    let is_lone = |claim: &Claim| claim.subject == Subject::LoneNumber;
    let lone: Vec<Claim> = transcript.claims.iter().copied().filter(is_lone).collect();
    let is_harmless = !moves_begin_with_number || counts_up(&lone) || has_other_text(transcript);
    if is_harmless && comes_with_every_move(transcript.claims.iter().map(|it| it.before), moves) {
        transcript.claims.retain(|claim| !is_lone(claim));
    }

    let gaps = transcript.moves.iter().skip(1).filter(|written| written.gap == Gap::Text).count();
    if gaps > 1 && gaps as f32 > (moves - 1) as f32 * MOST_DIVIDING_GAPS {
        for written in &mut transcript.moves {
            written.gap = written.gap.min(Gap::Blank);
        }
    }
}

/// `places` are how many moves come before each line, in order.
fn comes_with_every_move(places: impl Iterator<Item = usize>, moves: usize) -> bool {
    let mut last = None;
    let gaps = places.filter(|&place| last.replace(place) != Some(place)).count();
    gaps >= moves.max(FEWEST_MOVES)
}

/// As a step number on its own line does.
fn counts_up(lone: &[Claim]) -> bool {
    let rises = lone.windows(2).filter(|pair| pair[0].count.checked_add(1) == Some(pair[1].count));
    rises.count() * 2 >= lone.len()
}

/// Lone numbers among other lines at every move are the tips of a drawing's stacks.
fn has_other_text(transcript: &Transcript) -> bool {
    let text =
        transcript.skipped.iter().filter(|it| matches!(it.reason, Skip::Text | Skip::Picture));
    comes_with_every_move(text.map(|it| it.before as usize), transcript.moves.len())
}
