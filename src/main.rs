fn main() -> std::process::ExitCode {
    nim_night::run()
}
