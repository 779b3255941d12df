//! The bundled fonts. `assets/fonts/subset.py` makes them.

use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily};

use crate::ui::style::theme::BOLD_FAMILY;

/// A font's name, and its file.
type Face = (&'static str, &'static [u8]);

const REGULAR: Face = ("Inter", include_bytes!("../../../assets/fonts/Inter-Regular.otf"));
const BOLD: Face = ("Inter SemiBold", include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"));
const CODE: Face =
    ("JetBrains Mono", include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf"));

/// Regular and bold.
#[cfg(not(target_family = "wasm"))]
static CHINESE: [Face; 2] = [
    ("Noto Sans SC", include_bytes!("../../../assets/fonts/NotoSansSC-Regular.otf")),
    ("Noto Sans SC Bold", include_bytes!("../../../assets/fonts/NotoSansSC-Bold.otf")),
];
/// One weight serves for both, to keep the download small.
#[cfg(target_family = "wasm")]
static CHINESE: [Face; 2] =
    [("Noto Sans SC", include_bytes!("../../../assets/fonts/NotoSansSC-Page.otf")); 2];

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let [chinese, chinese_bold] = CHINESE;
    for (family, faces) in [
        (FontFamily::Proportional, &[REGULAR, chinese][..]),
        (FontFamily::Monospace, &[CODE, REGULAR, chinese]),
        (FontFamily::Name(BOLD_FAMILY.into()), &[BOLD, chinese_bold]),
    ] {
        for &(name, bytes) in faces {
            fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
            fonts.families.entry(family.clone()).or_default().push(name.to_owned());
        }
    }
    fonts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::CATALOGUES;
    use crate::ui::style::theme::{BODY, bold, regular};

    #[test]
    fn the_bundled_fonts_cover_every_message() {
        let ctx = eframe::egui::Context::default();
        ctx.set_fonts(definitions());
        let mut output = ctx.run_ui(eframe::egui::RawInput::default(), |ui| {
            for font in [regular(BODY), bold(BODY)] {
                let lacks =
                    |c: &char| !c.is_control() && !ui.fonts_mut(|fonts| fonts.has_glyph(&font, *c));
                assert!(lacks(&'龘'), "only bundled fonts may answer");
                let missing: String = CATALOGUES
                    .iter()
                    .flat_map(|(_, source)| source.chars())
                    .filter(lacks)
                    .collect();
                assert_eq!(missing, "", "run assets/fonts/subset.py");
            }
        });
        output.textures_delta.clear();
    }
}
