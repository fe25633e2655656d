//! The `misstep` program, and the entry point of the page.

/// Smaller and faster in a browser than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() -> std::process::ExitCode {
    misstep::run()
}
