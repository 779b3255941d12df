//! Gathers the languages, so that a new one needs no new code, and gives the Windows program its
//! icon.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOCALES: &str = "assets/locales";
const FONTS: &str = "assets/fonts";
/// A web page has no command line. `assets/packaging/web.sh` names these too.
const COMMAND_LINE_CATALOGUES: [&str; 2] = ["cli.ftl", "test.ftl"];
const WINDOWS_ICON: &str = "assets/icon/hanoi.ico";

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}

fn is_for_a_page() -> bool {
    env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm")
}

fn is_wanted_catalogue(path: &Path) -> bool {
    let is_for_commands = COMMAND_LINE_CATALOGUES.iter().any(|name| path.ends_with(name));
    path.extension().is_some_and(|ext| ext == "ftl") && !(is_for_a_page() && is_for_commands)
}

/// A language's Fluent files, joined, without their comments.
fn messages(language: &Path) -> io::Result<String> {
    let mut joined = String::new();
    for file in sorted_entries(language)?.iter().filter(|path| is_wanted_catalogue(path)) {
        for line in fs::read_to_string(file)?.lines().filter(|line| !line.starts_with('#')) {
            _ = writeln!(joined, "{line}");
        }
    }
    Ok(joined)
}

/// The expression for a language's own font, if it has one.
fn font(tag: &str) -> String {
    if !Path::new(FONTS).join(tag).is_dir() {
        return "None".to_owned();
    }
    let [regular, bold] = ["regular", "bold"].map(|weight| {
        let path = format!("/{FONTS}/{tag}/{weight}.otf");
        format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))")
    });
    format!("Some(Font {{ regular: {regular}, bold: {bold} }})")
}

/// Writes an array of each language's tag and name, and one of the catalogues that are built in.
fn gather_languages(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    println!("cargo::rerun-if-changed={FONTS}");
    let mut names: Vec<(String, String)> = Vec::new();
    let mut catalogues = String::new();
    for language in sorted_entries(Path::new(LOCALES))?.iter().filter(|path| path.is_dir()) {
        let tag = language.file_name().unwrap_or_default().to_string_lossy();
        let messages = messages(language)?;
        let name = messages.lines().find_map(|line| match line.split_once(" = ") {
            Some(("language-name", name)) => Some(name),
            _ => None,
        });
        names.push((tag.to_string(), name.unwrap_or(&tag).to_owned()));
        // A page fetches the others when they are wanted.
        if tag == "en" || !is_for_a_page() {
            let fields = format!("tag: {tag:?}, messages: {messages:?}, font: {}", font(&tag));
            _ = writeln!(catalogues, "Catalogue {{ {fields} }},");
        }
    }
    names.sort_by(|(_, one), (_, other)| one.cmp(other));
    fs::write(out.join("languages.rs"), format!("&{names:?}"))?;
    fs::write(out.join("catalogues.rs"), format!("&[\n{catalogues}]"))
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
    gather_languages(&PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()))
}
