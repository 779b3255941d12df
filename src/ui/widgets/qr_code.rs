use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use qrcodegen::QrCode;

/// The white rim that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Black on white in either theme, with every module a whole number of pixels.
pub fn qr_code(ui: &Ui, room: Rect, code: &QrCode) {
    let scale = ui.pixels_per_point();
    let modules = (code.size() + 2 * QUIET_ZONE) as f32;
    let module = (room.size().min_elem() * scale / modules).floor().max(1.0) / scale;
    let size = Vec2::splat(module * modules);
    let corner = (room.center() - size / 2.0).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, size), Color32::WHITE);
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let at = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
