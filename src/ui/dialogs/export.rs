use eframe::egui::Ui;

use super::{actions, main_action};
use crate::files::export::{ANY_MOVE, Format, in_batches, write_moves};
use crate::files::timed_sheet::ROW_BYTES;
use crate::platform::system::EXPORT_LIMIT_BYTES;
use crate::play::Source;
use crate::text::tr;
use crate::ui::request::{Content, Export, Request};
use crate::ui::style::theme::{self, BODY};
use crate::ui::view::View;
use crate::ui::widgets::{caption, choice, tinted};

pub fn show(ui: &mut Ui, view: View<'_>, export: &mut Export) {
    let play = view.play;
    let text = view.text;
    let sources = [
        (Content::Played, "export-played"),
        (Content::Timed, "export-timed"),
        (Content::BestFinish, "export-best"),
    ];
    let sources = sources.map(|(content, id)| (content, tr!(text, id)));
    export.content =
        choice(ui, &tr!(text, "export-what"), &export.content, sources).unwrap_or(export.content);
    if export.content == Content::Timed {
        export.format = Format::Csv;
        caption(ui, &tr!(text, "export-timed-detail"));
    } else {
        export.format = choose_format(ui, view, export.format);
    }

    let request = Request::Export(*export);
    if let Err(restriction) = play.may(request.intent(play, Source::Pointer), Source::Pointer) {
        caption(ui, &text.hidden_by(restriction));
        return main_action(&mut actions(ui), view, Some(&request), view.button(&request));
    }
    let moves = match export.content {
        Content::Played => Some(play.moves_to_export()),
        Content::Timed => play.has_solver().then(|| play.moves_to_export()),
        Content::BestFinish => play.to_go(),
    };
    let bytes = moves.map(|moves| match export.content {
        Content::Timed => moves.saturating_mul(ROW_BYTES),
        _ => export.format.estimated_bytes(moves),
    });
    let (words, color) = match moves.zip(bytes) {
        None if play.puzzle().has_hints_everywhere() => {
            (tr!(text, "waiting-for-table"), view.colors.muted)
        }
        None if export.content == Content::Timed => {
            (tr!(text, "export-timed-too-tall"), view.colors.muted)
        }
        None => (tr!(text, "off-route"), view.colors.muted),
        Some((0, _)) => (tr!(text, "export-nothing"), view.colors.muted),
        Some((moves, bytes)) if bytes > EXPORT_LIMIT_BYTES => (
            tr!(
                text,
                "export-too-large",
                moves = moves,
                size = view.text.byte_size(bytes),
                limit = view.text.byte_size(EXPORT_LIMIT_BYTES)
            ),
            view.colors.bad.strong,
        ),
        Some((moves, bytes)) => (
            tr!(text, "export-size", moves = moves, size = view.text.byte_size(bytes)),
            view.colors.ink,
        ),
    };
    tinted(ui, &words, theme::bold(BODY), color);
    if export.content == Content::BestFinish && !play.is_assisted() {
        caption(ui, &tr!(text, "export-assists"));
    }
    let is_possible = bytes.is_some_and(|bytes| (1..=EXPORT_LIMIT_BYTES).contains(&bytes));
    main_action(&mut actions(ui), view, is_possible.then_some(&request), view.button(&request));
}

fn choose_format(ui: &mut Ui, view: View<'_>, current: Format) -> Format {
    let text = view.text;
    let formats =
        Format::ALL.map(|format| (format, tr!(text, "export-format-name", format = format.name())));
    let format = choice(ui, &tr!(text, "export-format"), &current, formats).unwrap_or(current);
    let mut sample = Vec::new();
    _ = write_moves(&mut sample, format, 0, in_batches([ANY_MOVE].into_iter()));
    let sample = String::from_utf8_lossy(&sample).lines().collect::<Vec<&str>>().join("  ");
    caption(ui, &tr!(text, "export-sample", sample = sample));
    format
}
