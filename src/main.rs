fn main() -> std::process::ExitCode {
    starpicket::cli::main()
}
