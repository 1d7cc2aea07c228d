// On Windows, no console opens behind the game. `cli` joins the one that it was started from.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    nim_night::run()
}
