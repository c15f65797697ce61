fn main() -> std::process::ExitCode {
    plane_war::cli::main()
}
