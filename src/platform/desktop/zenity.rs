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

/// zenity is a process of its own, and would stay on the screen after this one ends.
pub fn close_dialogs() {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = processes.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok());
    for pid in pids.filter(|&pid| is_our_zenity(pid)) {
        // SAFETY: the call takes no pointers.
        #[expect(unsafe_code, reason = "std can signal only the children that it handed us")]
        unsafe {
            libc::kill(pid.cast_signed(), libc::SIGTERM);
        }
    }
}

fn is_our_zenity(pid: u32) -> bool {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let name = status.lines().next().unwrap_or_default();
    name.contains("zenity") && status.contains(&format!("PPid:\t{}\n", process::id()))
}

fn adopt_dialog(parent: u32) -> Option<()> {
    let (x, screen) = x11rb::connect(None).ok()?;
    let numbers = |window: u32, name: &[u8]| -> Option<Vec<u32>> {
        let name = x.intern_atom(false, name).ok()?.reply().ok()?.atom;
        let property = x.get_property(false, window, name, AtomEnum::ANY, 0, 4096).ok()?;
        Some(property.reply().ok()?.value32()?.collect())
    };
    let dialog = (0..LOOKS).find_map(|_| {
        thread::sleep(Duration::from_millis(100));
        let mut windows = numbers(x.setup().roots[screen].root, b"_NET_CLIENT_LIST")?.into_iter();
        windows.find(|&window| {
            numbers(window, b"_NET_WM_PID").unwrap_or_default().into_iter().any(is_our_zenity)
        })
    })?;
    let name = AtomEnum::WM_TRANSIENT_FOR;
    let kind = AtomEnum::WINDOW;
    x.change_property32(PropMode::REPLACE, dialog, name, kind, &[parent]).ok()?.check().ok()
}
