//! Every colour, type size and radius, by name.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontFamily, FontId, Id, Margin, Shadow, Stroke,
    TextStyle, vec2,
};

use crate::text::Tone;

pub const CONTROL_HEIGHT: f32 = 32.0;
/// egui panics when a scroll bar shorter than its handle is pressed.
pub const SHORTEST_SCROLL: f32 = 24.0;
pub const LARGE_CONTROL_HEIGHT: f32 = 40.0;
const FINGER: f32 = 44.0;
pub const CONTROL_RADIUS: u8 = 9;
pub const CARD_RADIUS: u8 = 14;
pub const GAP: f32 = 8.0;

/// No text is smaller.
pub const CAPTION: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const HEADING: f32 = 16.0;
pub const TITLE: f32 = 20.0;
pub const FIGURE: f32 = 28.0;

pub const BOLD_FAMILY: &str = "bold";

#[derive(Clone, Copy)]
struct ForFingers(bool);

pub fn size_for_fingers(ctx: &Context, on: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, ForFingers(on)));
}

pub fn is_for_fingers(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::NULL)).is_some_and(|ForFingers(on)| on)
}

/// The size of something to be pressed: as given for a mouse, and large enough for a finger,
/// which does not grow with the interface.
pub fn target(ctx: &Context, size: f32) -> f32 {
    size.max(if is_for_fingers(ctx) { FINGER / ctx.zoom_factor() } else { 0.0 })
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD_FAMILY.into()))
}

pub fn code(size: f32) -> FontId {
    FontId::monospace(size)
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// A strong colour for text and marks, and a soft one to go behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    pub strong: Color32,
    pub soft: Color32,
}

const fn tint(strong: u32, soft: u32) -> Tint {
    Tint { strong: rgb(strong), soft: rgb(soft) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub dark: bool,
    /// Bars, panels and dialogs.
    pub surface: Color32,
    /// Behind the board, and in wells set into a surface.
    pub table: Color32,
    pub hover: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub accent: Tint,
    pub on_accent: Color32,
    pub good: Tint,
    pub warning: Tint,
    pub bad: Tint,
    pub peg: Color32,
    pub base: Color32,
    pub star: Color32,
    pub shadow: Color32,
}

const LIGHT: Palette = Palette {
    dark: false,
    surface: rgb(0xFF_FFFF),
    table: rgb(0xF6_F3EE),
    hover: rgb(0xEE_EAE2),
    line: rgb(0xDD_D6C9),
    ink: rgb(0x1F_2430),
    muted: rgb(0x59_6070),
    accent: tint(0x22_56D6, 0xE4_EBFC),
    on_accent: rgb(0xFF_FFFF),
    good: tint(0x2C_6A1C, 0xE4_EED8),
    warning: tint(0xA3_4700, 0xFC_ECD6),
    bad: tint(0xB3_261E, 0xFB_E5E1),
    peg: rgb(0xC2_A074),
    base: rgb(0x8E_6C47),
    star: rgb(0xD9_8E04),
    shadow: Color32::from_rgba_premultiplied(16, 10, 2, 56),
};

const DARK: Palette = Palette {
    dark: true,
    surface: rgb(0x1F_222B),
    table: rgb(0x15_171D),
    hover: rgb(0x2C_303C),
    line: rgb(0x39_3F4D),
    ink: rgb(0xEC_EEF3),
    muted: rgb(0xA6_ADBD),
    accent: tint(0x8A_ADFF, 0x22_2E4E),
    on_accent: rgb(0x0D_1426),
    good: tint(0x94_D67E, 0x1C_2B1E),
    warning: tint(0xFF_B765, 0x38_2915),
    bad: tint(0xFF_9A90, 0x3C_2021),
    peg: rgb(0x9C_805C),
    base: rgb(0x6B_5238),
    star: rgb(0xF5_BC42),
    shadow: Color32::from_black_alpha(130),
};

const STARK_LIGHT: Palette = Palette {
    table: rgb(0xFA_F9F6),
    line: rgb(0x8A_8577),
    ink: rgb(0x00_0000),
    muted: rgb(0x26_2A33),
    accent: tint(0x0B_36A8, 0xDF_E8FF),
    good: tint(0x17_4D0B, 0xDD_EDCC),
    warning: tint(0x73_3000, 0xFC_ECD6),
    bad: tint(0x87_120C, 0xFB_E5E1),
    peg: rgb(0x9A_7748),
    base: rgb(0x5E_4326),
    ..LIGHT
};

const STARK_DARK: Palette = Palette {
    surface: rgb(0x0C_0D11),
    table: rgb(0x00_0000),
    line: rgb(0x74_7C90),
    ink: rgb(0xFF_FFFF),
    muted: rgb(0xDD_E1EA),
    accent: tint(0xB0_C8FF, 0x16_2348),
    bad: tint(0xFF_B4AC, 0x3C_2021),
    peg: rgb(0xC9_AA7E),
    base: rgb(0x96_7650),
    ..DARK
};

/// Each disk's fill and the colour of its number. Neighbours differ in hue, and repeat after eight.
const DISKS: [(Color32, Color32); 8] = [
    (rgb(0xE9_A11B), LIGHT.ink),
    (rgb(0xC8_4D14), Color32::WHITE),
    (rgb(0xB0_4789), Color32::WHITE),
    (rgb(0x16_70B8), Color32::WHITE),
    (rgb(0x0A_8165), Color32::WHITE),
    (rgb(0xA9_BD45), LIGHT.ink),
    (rgb(0x6C_53C7), Color32::WHITE),
    (rgb(0x62_BCE8), LIGHT.ink),
];

pub fn disk_colors(disk: u8) -> (Color32, Color32) {
    DISKS[usize::from(disk - 1) % DISKS.len()]
}

impl Palette {
    pub fn new(dark: bool, high_contrast: bool) -> &'static Self {
        match (dark, high_contrast) {
            (false, false) => &LIGHT,
            (true, false) => &DARK,
            (false, true) => &STARK_LIGHT,
            (true, true) => &STARK_DARK,
        }
    }

    pub fn tint(&self, tone: Tone) -> Tint {
        match tone {
            Tone::Plain => Tint { strong: self.ink, soft: Color32::TRANSPARENT },
            Tone::Advice => self.accent,
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Bad => self.bad,
        }
    }

    fn installed(ctx: &Context) -> Option<&'static Self> {
        ctx.data(|data| data.get_temp(Id::NULL))
    }

    /// The palette in use.
    pub fn of(ctx: &Context) -> &'static Self {
        Self::installed(ctx).unwrap_or(&LIGHT)
    }

    /// Makes this the palette in use, for egui's own widgets too.
    pub fn install(&'static self, ctx: &Context) {
        if Self::installed(ctx) != Some(self) {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
            ctx.all_styles_mut(|style| self.apply_to(style));
        }
    }

    fn apply_to(&self, style: &mut egui::Style) {
        for (text_style, font) in &mut style.text_styles {
            *font = if *text_style == TextStyle::Heading { bold(HEADING) } else { regular(BODY) };
        }
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.button_padding = vec2(10.0, 6.0);
        style.spacing.menu_margin = Margin::same(6);
        style.spacing.extra_text_line_spacing = 2.0;
        style.spacing.icon_width = 18.0;
        style.spacing.icon_width_inner = 10.0;
        style.spacing.icon_spacing = GAP;
        style.spacing.scroll = ScrollStyle {
            floating_width: 5.0,
            dormant_background_opacity: 0.0,
            dormant_handle_opacity: 0.3,
            active_handle_opacity: 0.45,
            foreground_color: true,
            ..ScrollStyle::thin()
        };

        let mut visuals = if self.dark { egui::Visuals::dark() } else { egui::Visuals::light() };
        visuals.panel_fill = self.surface;
        visuals.window_fill = self.surface;
        visuals.extreme_bg_color = self.table;
        visuals.faint_bg_color = self.table;
        visuals.weak_text_color = Some(self.muted);
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.menu_corner_radius = CornerRadius::same(CONTROL_RADIUS + 2);
        visuals.popup_shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: self.shadow };
        visuals.selection.bg_fill = self.accent.soft;
        visuals.selection.stroke = Stroke::new(2.0, self.accent.strong);
        // A blinking cursor would keep a resting window repainting.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(1.5, self.ink);
        let widgets = &mut visuals.widgets;
        for (state, fill, edge) in [
            (&mut widgets.noninteractive, self.surface, self.line),
            (&mut widgets.inactive, self.table, self.line),
            (&mut widgets.hovered, self.hover, self.muted),
            (&mut widgets.open, self.hover, self.line),
            (&mut widgets.active, self.accent.soft, self.accent.strong),
        ] {
            state.bg_fill = fill;
            state.weak_bg_fill = fill;
            state.expansion = 0.0;
            state.bg_stroke = Stroke::new(1.0, edge);
            state.fg_stroke = Stroke::new(1.5, self.ink);
            state.corner_radius = CornerRadius::same(CONTROL_RADIUS - 2);
        }
        style.visuals = visuals;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG 2's contrast ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(egui::Rgba::from)
            .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_meets_wcag_aa_and_in_presentation_mode_aaa() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for (palette, least) in [(LIGHT, 4.5), (DARK, 4.5), (STARK_LIGHT, 7.0), (STARK_DARK, 7.0)] {
            let tints = [palette.accent, palette.good, palette.warning, palette.bad];
            let grounds = [palette.surface, palette.table, palette.hover]
                .into_iter()
                .chain(tints.map(|tint| tint.soft));
            let inks =
                [palette.ink, palette.muted].into_iter().chain(tints.map(|tint| tint.strong));
            let pairs = grounds.flat_map(|ground| inks.clone().map(move |ink| (ink, ground)));
            for (ink, ground) in pairs.chain(tints.map(|tint| (palette.on_accent, tint.strong))) {
                assert!(
                    contrast(ink, ground) >= least,
                    "{ink:?} on {ground:?}: {}",
                    contrast(ink, ground)
                );
            }
        }
        for (fill, number) in DISKS {
            assert!(contrast(fill, number) >= 4.5, "{fill:?}");
        }
    }
}
