use eframe::egui::Ui;

use super::parts::{choose_rules, play_button};
use super::{actions, main_action};
use crate::challenge::Difficulty;
use crate::play::Command;
use crate::puzzle::Rules;
use crate::text::tr;
use crate::ui::request::{Request, Setting};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, choice, paragraph, switch};

pub fn show(ui: &mut Ui, view: View<'_>, rules: &mut Rules) {
    let text = view.text;
    let settings = view.settings;
    paragraph(ui, &tr!(text, "shuffle-detail"));
    *rules = choose_rules(ui, view, *rules);
    let levels = Difficulty::ALL.map(|level| (level, text.difficulty(level)));
    let chosen =
        choice(ui, &tr!(text, "difficulty"), &settings.difficulty, levels).map(Setting::Difficulty);
    let flipped =
        switch(ui, &tr!(text, "shuffle-goal"), settings.shuffle_goal).map(Setting::ShuffleGoal);
    if let Some(setting) = chosen.or(flipped) {
        view.send(Request::Set(setting));
    }
    let deal = Some(Command::ShuffleUnder(*rules));
    main_action(&mut actions(ui), view, deal, play_button(view).icon(Icon::Shuffle));
}
