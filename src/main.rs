// On Windows, a console would open behind the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    use_the_callers_console();
    plane_war::cli::main()
}

/// Output that is not redirected then goes to the terminal that started the game, if one did.
#[cfg(windows)]
fn use_the_callers_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and does nothing where there is no such console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
