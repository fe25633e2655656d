//! The contributors' lab: `make prove` and `make bench` run this.

fn main() -> std::process::ExitCode {
    misstep::lab::run()
}
