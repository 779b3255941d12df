//! Where there is no portal, rfd runs zenity, whose file dialog takes no parent. On X11 it is
//! given one from outside, so that a click on the game cannot bury it.

use std::time::Duration;
use std::{fs, process, thread};

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode};
use x11rb::wrapper::ConnectionExt as _;

/// It is looked for ten times a second.
const LOOKS: u32 = 100;

pub fn keep_in_front_of(window: &Window) {
    if let Ok(RawWindowHandle::Xlib(xlib)) = window.window_handle().map(|it| it.as_raw()) {
        thread::spawn(move || adopt_dialog(xlib.window as u32));
    }
}

fn adopt_dialog(parent: u32) -> Option<()> {
    let (x, screen) = x11rb::connect(None).ok()?;
    let numbers = |window: u32, name: &[u8]| -> Option<Vec<u32>> {
        let name = x.intern_atom(false, name).ok()?.reply().ok()?.atom;
        let property = x.get_property(false, window, name, AtomEnum::ANY, 0, 4096).ok()?;
        Some(property.reply().ok()?.value32()?.collect())
    };
    let is_ours = |pid: &u32| {
        let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
        status.contains(&format!("PPid:\t{}\n", process::id()))
    };
    let dialog = (0..LOOKS).find_map(|_| {
        thread::sleep(Duration::from_millis(100));
        let mut windows = numbers(x.setup().roots[screen].root, b"_NET_CLIENT_LIST")?.into_iter();
        windows
            .find(|&window| numbers(window, b"_NET_WM_PID").unwrap_or_default().iter().any(is_ours))
    })?;
    let (name, kind) = (AtomEnum::WM_TRANSIENT_FOR, AtomEnum::WINDOW);
    x.change_property32(PropMode::REPLACE, dialog, name, kind, &[parent]).ok()?.check().ok()
}
