//! The `misstep` program, and the entry point of the page.

fn main() -> std::process::ExitCode {
    misstep::run()
}
