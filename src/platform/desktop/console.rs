//! A Windows program that opens no console of its own has to borrow its terminal's.

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetStdHandle, STD_ERROR_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Connects the standard streams to the terminal that started the program, if one did. Streams
/// that were redirected stay redirected.
#[expect(unsafe_code, reason = "the standard library cannot attach to a console")]
pub fn attach_parent_console() {
    // SAFETY: these calls take no pointers to memory, and each handle is put back where it was.
    unsafe {
        let inherited = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
            .map(|stream| (stream, GetStdHandle(stream)));
        if AttachConsole(ATTACH_PARENT_PROCESS) == 0 {
            return;
        }
        for (stream, handle) in inherited {
            if !handle.is_null() && handle != INVALID_HANDLE_VALUE {
                SetStdHandle(stream, handle);
            }
        }
    }
}

#[expect(unsafe_code, reason = "the standard library cannot detach from a console")]
pub(super) fn detach() {
    // SAFETY: it takes no arguments, and the standard streams bear being closed.
    unsafe { FreeConsole() };
}
