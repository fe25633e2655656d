//! Runs the `misstep` program. `$MISSTEP_PROGRAM` names another build of it.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub fn spawn(args: &[&str]) -> Child {
    let program = std::env::var_os("MISSTEP_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_misstep").into());
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Standard output on success, and otherwise standard error.
pub fn misstep(args: &[&str], input: &str) -> Result<String, String> {
    let mut child = spawn(args);
    // A command that needs no input may have gone already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
