//! The `gimplet` command.

mod command;

/// A seventh of the time on a large file goes to the system's allocator, and less to this one.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    command::main()
}
