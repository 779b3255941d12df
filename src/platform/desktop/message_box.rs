//! An error message drawn by the system, for when the app cannot draw its own.

#[cfg(any(windows, target_os = "macos"))]
pub fn show(title: &str, message: &str) {
    let title = title.to_owned();
    let message = message.to_owned();
    let show = move || {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(title).set_description(message).show();
    };
    if cfg!(windows) {
        // On this thread the box would go on passing messages to the window that crashed.
        _ = std::thread::spawn(show).join();
    } else {
        show();
    }
}

/// Starts the first of these programs that is installed, and does not wait for it. rfd knows only
/// the first, and would keep a crashed window on the screen until the message was closed.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn show(title: &str, message: &str) {
    use std::process::{Command, Stdio};

    let programs: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--title", title, "--text", message]),
        ("kdialog", &["--title", title, "--error", message]),
        ("notify-send", &["--icon", "hanoi", title, message]),
        ("xmessage", &["-center", "-title", title, message]),
    ];
    for (program, arguments) in programs {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if command.spawn().is_ok() {
            return;
        }
    }
}
