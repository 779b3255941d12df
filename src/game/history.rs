use std::sync::Arc;

use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::Route;

/// Listed moves are kept in shared blocks of this size, so that copying a history is cheap.
const BLOCK_MOVES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// The position after each move.
    Listed(Arc<Vec<Position>>),
    /// The first moves of a route to the goal. A table's moves are listed, since ties abound there.
    Run { route: Route, moves: u128 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    /// How many moves come before it.
    pub after: u128,
    pub span: Span,
}

/// A line of moves from a puzzle's start. Finding any position in it costs a search for the
/// segment, then O(n) at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    puzzle: Puzzle,
    segments: Vec<Segment>,
    moves: u128,
    end: Position,
}

impl History {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, segments: Vec::new(), moves: 0, end: puzzle.start() }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn moves(&self) -> u128 {
        self.moves
    }

    pub fn end(&self) -> Position {
        self.end
    }

    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// The segments from the one that holds the move after `moves` onwards.
    pub fn segments_after(&self, moves: u128) -> &[Segment] {
        // A game with no solver run is all full blocks, so there this guess spares the search.
        let guess = (moves / BLOCK_MOVES as u128) as usize;
        let has_started = |segment: &Segment| segment.after <= moves;
        if let Some(onwards @ [first, later @ ..]) = self.segments.get(guess..)
            && has_started(first)
            && !later.first().is_some_and(has_started)
        {
            return onwards;
        }
        let started = self.segments.partition_point(has_started);
        &self.segments[started.saturating_sub(1)..]
    }

    /// How many moves take up memory.
    pub fn listed_moves(&self) -> usize {
        let listed = |segment: &Segment| match &segment.span {
            Span::Listed(positions) => positions.len(),
            Span::Run { .. } => 0,
        };
        self.segments.iter().map(listed).sum()
    }

    /// Whether any move after this many is a listed one, which the solver could not make again.
    pub fn lists_moves_after(&self, moves: u128) -> bool {
        let is_listed = |segment: &Segment| matches!(segment.span, Span::Listed(_));
        moves < self.moves && self.segments_after(moves).iter().any(is_listed)
    }

    /// The position after `moves` moves, or the last one.
    pub fn position_at(&self, moves: u128) -> Position {
        let moves = moves.min(self.moves);
        let Some(before) = moves.checked_sub(1) else {
            return self.puzzle.start();
        };
        let segment = &self.segments_after(before)[0];
        match &segment.span {
            Span::Listed(positions) => positions[(before - segment.after) as usize],
            Span::Run { route, .. } => route.position_after(moves - segment.after),
        }
    }

    /// The move with this number, counting from 1.
    pub fn move_number(&self, number: u128) -> Option<Move> {
        self.position_at(number.checked_sub(1)?).move_to(self.position_at(number))
    }

    /// Adds a move that is legal at the end.
    pub fn push(&mut self, step: Move) {
        self.end = self.end.after(step);
        match self.segments.last_mut().map(|segment| &mut segment.span) {
            Some(Span::Listed(positions)) if positions.len() < BLOCK_MOVES => {
                Arc::make_mut(positions).push(self.end);
            }
            _ => self
                .segments
                .push(Segment { after: self.moves, span: Span::Listed(Arc::new(vec![self.end])) }),
        }
        self.moves += 1;
    }

    /// Adds the first `count` moves of the route from the end, which lead to the new `end`.
    pub fn push_run(&mut self, route: Route, count: u128, end: Position) {
        match self.segments.last_mut().map(|segment| &mut segment.span) {
            Some(Span::Run { moves, .. }) => *moves += count,
            _ => self
                .segments
                .push(Segment { after: self.moves, span: Span::Run { route, moves: count } }),
        }
        self.moves += count;
        self.end = end;
    }

    /// Keeps only the first `keep` moves.
    pub fn truncate(&mut self, keep: u128) {
        if keep >= self.moves {
            return;
        }
        self.end = self.position_at(keep);
        self.moves = keep;
        self.segments.truncate(self.segments.partition_point(|segment| segment.after < keep));
        if let Some(Segment { after, span }) = self.segments.last_mut() {
            match span {
                Span::Listed(positions) => {
                    Arc::make_mut(positions).truncate((keep - *after) as usize);
                }
                Span::Run { moves, .. } => *moves = keep - *after,
            }
        }
    }
}
