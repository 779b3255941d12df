//! Speed play's panel: the best time, the splits against it, and the recent runs.

use std::time::Duration;

use eframe::egui::{Align, Align2, Color32, Rect, ScrollArea, Ui, vec2};

use crate::game::Split;
use crate::play::Command;
use crate::puzzle::Rules;
use crate::text::tr;
use crate::ui::request::shortcuts::{SHORTCUTS, Scope, Shortcut};
use crate::ui::request::{Request, Setting};
use crate::ui::style::theme::{self, BODY, CAPTION, CONTROL_HEIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{
    Button, Icon, Look, announce, band, caption, control_band, heading, keycap, row, switch,
    text_width, write_in,
};

const RUNS_SHOWN: usize = 5;

/// For a key's cap and the gaps around it.
const KEY_ROOM: f32 = 42.0;

pub fn show(ui: &mut Ui, view: View<'_>) {
    ScrollArea::vertical().auto_shrink(false).content_margin(vec2(14.0, 8.0)).show(ui, |ui| {
        let text = view.text;
        let records = view.play.records();
        let puzzle = view.play.puzzle();
        ui.spacing_mut().item_spacing.y = 2.0;
        let head = control_band(ui, CONTROL_HEIGHT);
        heading(&mut row(ui, "title", head, Align::Min), &tr!(text, "speed-play"));
        let leave = Button::new(tr!(text, "speed-leave"))
            .icon(Icon::Cross)
            .icon_only(true)
            .look(Look::Quiet);
        view.offer(&mut row(ui, "leave", head, Align::Max), Request::LeaveSpeedPlay, leave);

        let time = |time: Option<Duration>| {
            time.map_or(tr!(text, "records-no-time"), |time| view.text.clock(time, 3))
        };
        let best = records.get(puzzle).and_then(|it| it.time);
        let rate = view.play.pace();
        line(ui, view, &tr!(text, "records-time"), &time(best), None);
        line(ui, view, &tr!(text, "speed-average"), &time(records.average_of_five(puzzle)), None);
        line(
            ui,
            view,
            &tr!(text, "speed-per-second"),
            &rate.map_or(time(None), |it| text.with_point(&format!("{it:.2}"))),
            None,
        );
        splits(ui, view);
        ui.add_space(10.0);
        if let Some(on) = switch(ui, &tr!(text, "speed-ghost"), view.settings.ghost) {
            view.send(Request::Set(Setting::Ghost(on)));
        }
        if switch(ui, &tr!(text, "blindfold"), view.settings.blindfold).is_some() {
            view.send(Request::ToggleBlindfold);
        }
        ui.add_space(10.0);
        caption(ui, &tr!(text, "speed-recent", count = records.runs(puzzle).count()));
        for run in records.runs(puzzle).take(RUNS_SHOWN) {
            line(
                ui,
                view,
                &tr!(text, "move-count", moves = run.moves),
                &time(Some(run.time)),
                None,
            );
        }
    });
}

/// Each as it was reached, against the best run's. One that is still to come shows that run's time.
fn splits(ui: &mut Ui, view: View<'_>) {
    let text = view.text;
    let colors = view.colors;
    let best = view.play.splits_to_beat();
    let unreached = || best.iter().map(|split| Split { at: None, ..*split }).collect();
    let own: Vec<Split> = view.play.splits().unwrap_or_else(unreached);
    if !own.is_empty() {
        ui.add_space(10.0);
        caption(ui, &tr!(text, "speed-splits"));
    }
    for (index, Split { disk, at }) in own.into_iter().enumerate() {
        let rival = best.get(index).and_then(|split| split.at);
        let note = match (at, rival) {
            (Some(at), Some(rival)) if at <= rival => (
                view.text.with_point(&format!("−{:.2}", at.abs_diff(rival).as_secs_f32())),
                colors.good.strong,
            ),
            (Some(at), Some(rival)) => (
                view.text.with_point(&format!("+{:.2}", at.abs_diff(rival).as_secs_f32())),
                colors.bad.strong,
            ),
            (None, Some(_)) => (tr!(text, "speed-to-beat"), colors.muted),
            (_, None) => (String::new(), colors.muted),
        };
        let time =
            at.or(rival).map_or(tr!(text, "records-no-time"), |time| view.text.clock(time, 3));
        line(ui, view, &tr!(text, "speed-split", disk = disk), &time, Some((note, at.is_some())));
    }
}

/// A split has a note before its figure, and is faint until it is reached.
fn line(
    ui: &mut Ui,
    view: View<'_>,
    title: &str,
    figure: &str,
    split: Option<((String, Color32), bool)>,
) {
    let rect = band(ui, 22.0);
    let colors = view.colors;
    let ((note, note_color), is_firm) = split.unwrap_or(((String::new(), colors.muted), true));
    let (font, ink) = if is_firm {
        (theme::bold(BODY), colors.ink)
    } else {
        (theme::regular(BODY), colors.muted)
    };
    let figure_rect =
        ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, figure, font, ink);
    let note_rect = ui.painter().text(
        figure_rect.left_center() - vec2(8.0, 0.0),
        Align2::RIGHT_CENTER,
        &note,
        theme::regular(CAPTION),
        note_color,
    );
    let room = rect.expand2(vec2(0.0, 2.0)).with_max_x(note_rect.left());
    write_in(ui, room, Align::Min, title, theme::regular(CAPTION + 1.0), colors.ink);
    announce(ui, rect, ui.next_auto_id(), || {
        tr!(view.text, "named", title = title, value = format!("{figure} {note}").trim_end())
    });
}

/// The keys of speed play, in a row that stays in sight.
pub fn keys(ui: &Ui, rect: Rect, view: View<'_>) {
    let rules = view.play.puzzle().rules();
    // Four pegs have twelve moves, too many for a key each.
    let is_of_use = |shortcut: &&Shortcut| match shortcut.request {
        Request::Play(Command::Move(from, to)) => rules.links(from, to) && rules != Rules::FourPegs,
        Request::Play(Command::Peg(_)) => rules == Rules::FourPegs,
        _ => shortcut.scope == Scope::SpeedPlay,
    };
    let shortcuts: Vec<&Shortcut> = SHORTCUTS.iter().filter(is_of_use).collect();
    let font = theme::regular(CAPTION + 1.0);
    let labels: Vec<String> = shortcuts.iter().map(|it| it.request.label(view.text)).collect();
    let needs: Vec<f32> =
        labels.iter().map(|it| text_width(ui, it, font.clone()) + KEY_ROOM).collect();
    let spare = (rect.width() - needs.iter().sum::<f32>()) / needs.len() as f32;
    let widths = needs.iter().map(|need| need + spare.min(24.0));
    let mut left = rect.center().x - widths.clone().sum::<f32>() / 2.0;
    for ((shortcut, label), width) in shortcuts.into_iter().zip(labels).zip(widths) {
        let cell = Rect::from_x_y_ranges(left..=left + width, rect.y_range());
        left += width;
        let keys = view.keymap.written(view.text, |it| it.name == shortcut.name);
        let key = keys.first().cloned().unwrap_or_else(|| tr!(view.text, "records-no-time"));
        let cap = keycap(ui, Align2::LEFT_CENTER, cell.left_center(), &key);
        let words = cell.with_min_x(cap.right() + 5.0);
        write_in(ui, words, Align::Min, &label, font.clone(), view.colors.muted);
        announce(ui, cell, shortcut.name, || tr!(view.text, "named", title = &label, value = &key));
    }
}
