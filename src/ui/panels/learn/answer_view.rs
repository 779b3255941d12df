//! What the tabs that give the answer away are given.

use std::ops::Deref;

use crate::game::Game;
use crate::play::Answers;
use crate::ui::view::View;

/// A [`View`] with the whole game. There is none while the policy hides any of it.
#[derive(Clone, Copy)]
pub struct AnswerView<'a> {
    view: View<'a>,
    pub game: &'a Game,
    pub answers: Answers<'a>,
}

impl<'a> AnswerView<'a> {
    pub fn of(view: View<'a>) -> Option<Self> {
        let answers = view.play.answers()?;
        Some(Self { view, game: answers.game, answers })
    }
}

impl<'a> Deref for AnswerView<'a> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.view
    }
}
