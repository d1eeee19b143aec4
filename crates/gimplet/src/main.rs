//! The `gimplet` command.

fn main() -> std::process::ExitCode {
    gimplet::command::main()
}
