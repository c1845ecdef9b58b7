fn main() -> std::process::ExitCode {
    bfscope::run()
}
