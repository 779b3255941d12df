//! The bundled fonts. `assets/fonts/subset.py` makes them.

use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily};

use crate::text::Text;
use crate::ui::style::theme::BOLD_FAMILY;

/// A font's name, and its file.
type Face = (&'static str, &'static [u8]);

const REGULAR: Face = ("Inter", include_bytes!("../../../assets/fonts/Inter-Regular.otf"));
const BOLD: Face = ("Inter SemiBold", include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"));
const CODE: Face =
    ("JetBrains Mono", include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf"));
/// Just enough to list every language by its own name.
const NAMES: Face =
    ("Language names", include_bytes!("../../../assets/fonts/NotoSansCJK-Names.otf"));

/// Only this language's own font is there, since Chinese and Japanese draw one character differently.
pub fn definitions(text: &Text) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let own = text.catalogue().font;
    let own_regular = own.map(|font| ("Noto Sans CJK", font.regular));
    let own_bold = own.map(|font| ("Noto Sans CJK Bold", font.bold));
    for (family, faces) in [
        (FontFamily::Proportional, &[Some(REGULAR), own_regular, Some(NAMES)][..]),
        (FontFamily::Monospace, &[Some(CODE), Some(REGULAR), own_regular]),
        (FontFamily::Name(BOLD_FAMILY.into()), &[Some(BOLD), own_bold, Some(NAMES)]),
    ] {
        for &(name, bytes) in faces.iter().flatten() {
            fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
            fonts.families.entry(family.clone()).or_default().push(name.to_owned());
        }
    }
    fonts
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Color32, Context, RawInput, Rect, Ui, Vec2, pos2};

    use super::*;
    use crate::text::LANGUAGES;
    use crate::ui::picture::rasterize;
    use crate::ui::style::theme::{BODY, bold, regular};

    /// One frame's picture, in a language's fonts.
    fn drawn(tag: &str, show: impl FnMut(&mut Ui)) -> Vec<Color32> {
        let ctx = Context::default();
        ctx.set_fonts(definitions(&Text::new(tag)));
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), Vec2::splat(40.0)));
        let mut output = ctx.run_ui(RawInput { screen_rect, ..RawInput::default() }, show);
        output.textures_delta.clear();
        rasterize(&ctx, output.shapes, Color32::BLACK).pixels().to_vec()
    }

    #[test]
    fn each_languages_fonts_cover_its_messages_and_every_languages_name() {
        let everywhere: String = LANGUAGES.iter().map(|&(_, name)| name).collect();
        let everywhere = everywhere + Text::new("en").catalogue().messages;
        for (tag, _) in LANGUAGES {
            let needed = everywhere.clone() + Text::new(tag).catalogue().messages;
            drawn(tag, |ui| {
                for font in [regular(BODY), bold(BODY)] {
                    let lacks = |c: &char| {
                        !c.is_control() && !ui.fonts_mut(|fonts| fonts.has_glyph(&font, *c))
                    };
                    assert!(lacks(&'龘'), "only bundled fonts may answer");
                    let missing: String = needed.chars().filter(lacks).collect();
                    assert_eq!(missing, "", "{tag}: run assets/fonts/subset.py");
                }
            });
        }
    }

    #[test]
    fn japanese_and_chinese_each_get_their_own_form_of_a_character() {
        let picture = |tag, character| drawn(tag, |ui| _ = ui.label(character));
        assert_eq!(picture("ja", "A"), picture("zh-CN", "A"));
        assert_ne!(picture("ja", "直"), picture("zh-CN", "直"));
    }
}
