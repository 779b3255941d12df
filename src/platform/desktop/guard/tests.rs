use std::fs;

use super::*;

fn log_in(folder: &tempfile::TempDir) -> FailureLog {
    FailureLog { path: Some(folder.path().join("hanoi").join("hanoi.log")) }
}

fn contents(log: &FailureLog) -> String {
    fs::read_to_string(log.path.as_ref().unwrap()).unwrap()
}

fn sentence(open: impl FnOnce() -> Result<(), StartFailure>) -> String {
    catch_failure(open).unwrap_err().sentence(&Text::new("en"))
}

#[test]
fn a_window_that_closes_normally_is_no_failure() {
    assert_eq!(catch_failure(|| Ok(())), Ok(()));
}

#[test]
fn a_crash_is_shown_plainly_and_logged_in_detail() {
    let folder = tempfile::tempdir().unwrap();
    let log = log_in(&folder);
    let mut shown = String::new();
    let failure = catch_failure(|| panic!("peg {} is out of range", line!())).unwrap_err();
    let message = report_failure(&Text::new("en"), &failure, &log, |_, body| shown = body.into());
    assert_eq!(shown, message);
    assert!(message.contains("had to close") && message.ends_with("hanoi.log"), "{message}");
    assert!(!message.contains("out of range") && contents(&log).contains("out of range"));
}

#[test]
fn without_a_display_nothing_waits_to_be_dismissed() {
    let folder = tempfile::tempdir().unwrap();
    let log = log_in(&folder);
    let text = Text::new("en");
    let failure = Failure::Start(StartFailure::NoDisplay);
    let message = report_failure(&text, &failure, &log, |_, _| panic!("a message box"));
    assert_eq!(message, tr!(text, "cli-no-display"));
    assert!(contents(&log).contains("NoDisplay"));
}

#[test]
fn a_log_that_cannot_be_written_is_not_mentioned() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hanoi"), "a file in the folder's place").unwrap();
    let text = Text::new("en");
    let failure = Failure::Crash(String::new());
    for log in [log_in(&folder), FailureLog { path: None }] {
        assert_eq!(report_failure(&text, &failure, &log, |_, _| {}), failure.sentence(&text));
    }
}

#[test]
fn the_log_keeps_earlier_entries_until_it_is_full() {
    let folder = tempfile::tempdir().unwrap();
    let log = log_in(&folder);
    log.append("first");
    log.append(&"x".repeat(crate::platform::desktop::failure_log::LIMIT_BYTES as usize));
    assert!(contents(&log).contains("first"));
    log.append("third");
    assert!(contents(&log).contains("third") && !contents(&log).contains("first"));
}

#[test]
fn a_missing_library_is_named() {
    let keyboard = sentence(|| panic!("Library libxkbcommon-x11.so could not be loaded."));
    assert!(keyboard.contains("library libxkbcommon-x11 "), "{keyboard}");
    for (error, library) in [
        ("LibraryOpenError(OpenError { detail: \"libXi.so.6: cannot open\" })", "library libXi "),
        ("WaylandError(Connection(NoWaylandLib))", "library libwayland-client "),
    ] {
        let message = sentence(|| Err(StartFailure::of_event_loop(&error)));
        assert!(message.contains(library), "{message}");
    }
}

#[test]
fn other_event_loop_errors_mean_no_display() {
    let error = "OsError { file: \"/lib.some/mod.rs\", error: XNotSupported(XOpenDisplayFailed) }";
    assert_eq!(StartFailure::of_event_loop(&error), StartFailure::NoDisplay);
}

#[test]
fn a_display_that_goes_away_is_not_called_missing() {
    let error = winit::error::EventLoopError::ExitFailure(1);
    assert_eq!(StartFailure::of_event_loop(&error), StartFailure::DisplayLost);
}

#[test]
fn a_driver_with_no_configuration_means_no_opengl() {
    let cause = "failed to find a matching configuration for creating glutin config";
    assert!(sentence(|| panic!("{cause}")).contains("OpenGL"));
}

#[test]
fn source_paths_stay_out_of_messages() {
    for path in ["/home/a b/.cargo/registry/src/winit/mod.rs", r"C:\Users\a\.cargo\window.rs"] {
        let cause = format!("winit error: os error at {path}:765: the visual is unknown");
        assert_eq!(
            sentence(|| Err(StartFailure::Other(cause))),
            "The window could not open: the visual is unknown"
        );
    }
}
