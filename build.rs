//! Gathers the message catalogues, so that a new language needs no new code, and gives the Windows
//! program its icon.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOCALES: &str = "assets/locales";
/// A web page has no command line. `assets/fonts/subset.py` names these too.
const COMMAND_LINE_CATALOGUES: [&str; 2] = ["cli.ftl", "test.ftl"];
const WINDOWS_ICON: &str = "assets/icon/hanoi.ico";

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}

fn is_wanted_catalogue(path: &Path) -> bool {
    let is_for_a_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let is_for_commands = COMMAND_LINE_CATALOGUES.iter().any(|name| path.ends_with(name));
    path.extension().is_some_and(|ext| ext == "ftl") && !(is_for_a_page && is_for_commands)
}

/// Writes an array of each language's tag and its Fluent files, joined.
fn gather_catalogues(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let mut entries = String::new();
    for language in sorted_entries(Path::new(LOCALES))?.iter().filter(|path| path.is_dir()) {
        let mut source = String::new();
        for file in sorted_entries(language)?.iter().filter(|path| is_wanted_catalogue(path)) {
            source += &fs::read_to_string(file)?;
            source.push('\n');
        }
        let tag = language.file_name().unwrap_or_default().to_string_lossy();
        _ = writeln!(entries, "({tag:?}, {source:?}),");
    }
    fs::write(out.join("catalogues.rs"), format!("&[\n{entries}]"))
}

/// Adds the icon, name and version that Explorer and the Task Manager show.
fn embed_windows_resources() {
    println!("cargo::rerun-if-changed={WINDOWS_ICON}");
    let outcome = winresource::WindowsResource::new()
        .set_icon(WINDOWS_ICON)
        .set("ProductName", "Hanoi")
        .set("FileDescription", "Hanoi")
        .set("OriginalFilename", "hanoi.exe")
        .compile();
    // A missing resource compiler should not keep anyone from playing.
    if let Err(error) = outcome {
        println!("cargo::warning=hanoi.exe will have no icon: {error}");
    }
}

fn main() -> io::Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_windows_resources();
    }
    gather_catalogues(&PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()))
}
