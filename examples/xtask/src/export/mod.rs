//! One firmware as a project of its own.

mod manifest;

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::files::{self, read};
use crate::image::{Chip, Image};
use crate::setup::FIRMWARE_RUST;
use crate::shell::root;

/// What a library needs only in the checkout.
const CHECKOUT_TABLES: [&str; 5] = ["[dev-", "[[", "[lints]", "[profile", "[workspace"];

/// The text of each file, by its path in the project.
type Project = BTreeMap<PathBuf, String>;

pub fn run(name: &str, folder: &Path) -> Result<()> {
    let image = Image::named(name)?;
    ensure!(!folder.as_os_str().is_empty(), "name a folder to write to");
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => {}
        Ok(Some(_)) => bail!(
            "{} is not empty; name a new or empty folder",
            folder.display()
        ),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => bail!("cannot use {} as a folder: {error}", folder.display()),
    }
    for (path, text) in project(&image)? {
        files::write(&folder.join(path), &text)?;
    }
    println!(
        "{name} is in {}. There, this builds and flashes it (README.md lists the tools):\n\n    \
         RUSTC_BOOTSTRAP=1 cargo run --release\n",
        folder.display()
    );
    Ok(())
}

fn project(image: &Image) -> Result<Project> {
    let package = root().join(image.package);
    let mut project = Project::new();
    let main = read(&package.join(format!("src/bin/{}.rs", image.binary)))?;
    // The package's library is called after its folder.
    let library = image.package.trim_start_matches("examples/");
    let uses_library = mentions(&main, library);
    if uses_library {
        project = sources(&package)?;
        project.retain(|path, _| !path.starts_with("src/bin"));
    }
    project.insert("src/main.rs".into(), main);
    let code: String = project.values().map(String::as_str).collect();

    let mut manifest = add_dependencies(&mut project, &package, "crates", &["[workspace"], &code)?
        .replacen(
            &format!("name = \"{library}\""),
            &format!("name = \"{}\"", image.binary),
            1,
        );
    if !image.features.is_empty() {
        let defaults = format!("[features]\ndefault = [\"{}\"]\n", image.features);
        manifest = manifest.replacen("[features]\n", &defaults, 1);
    }
    if uses_library {
        manifest += &format!("\n[lib]\nname = \"{library}\"\n");
    }
    manifest += "\n[workspace]\nexclude = [\"crates\"]\n";
    project.insert("Cargo.toml".into(), manifest);
    project.insert("Cargo.lock".into(), read(&package.join("Cargo.lock"))?);
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        project.insert(licence.into(), read(&root().join(licence))?);
    }
    add_settings(&mut project, image)?;
    add_pages(&mut project, image)?;
    Ok(project)
}

/// Whether `code` has a path through the module or crate called `name`.
fn mentions(code: &str, name: &str) -> bool {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let path = format!("{}::", name.replace('-', "_"));
    code.match_indices(&path)
        .any(|(at, _)| !code[..at].ends_with(is_in_word))
}

fn sources(package: &Path) -> Result<Project> {
    let load = |file: PathBuf| Ok((file.strip_prefix(package)?.to_owned(), read(&file)?));
    files::sources(&package.join("src"))?
        .into_iter()
        .map(load)
        .collect()
}

/// Adds those packages of ours that `package` depends on and `code` uses, and theirs in turn.
/// Gives the manifest of `package`.
fn add_dependencies(
    project: &mut Project,
    package: &Path,
    siblings: &str,
    dropped: &[&str],
    code: &str,
) -> Result<String> {
    let manifest = read(&package.join("Cargo.toml"))?;
    let wanted = |name: &str| mentions(code, name);
    let needed = manifest
        .split("[dev-dependencies]")
        .next()
        .unwrap_or_default();
    for (name, path) in needed.lines().filter_map(manifest::local_dependency) {
        let (from, to) = (package.join(path), Path::new("crates").join(name));
        if !wanted(name) || project.contains_key(&to.join("Cargo.toml")) {
            continue;
        }
        let mut files = sources(&from)?;
        if name == "games" {
            files = modules_used(files, code)?;
        }
        let own_code: String = files.values().map(String::as_str).collect();
        let own = add_dependencies(project, &from, "..", &CHECKOUT_TABLES, &own_code)?;
        files.insert("Cargo.toml".into(), own);
        // A crate's README is its front page of docs.
        if from.join("README.md").exists() {
            files.insert("README.md".into(), read(&from.join("README.md"))?);
        }
        project.extend(files.into_iter().map(|(path, text)| (to.join(path), text)));
    }
    let workspace = read(&root().join("Cargo.toml"))?;
    Ok(manifest::standalone(
        &manifest, &workspace, dropped, siblings, wanted,
    ))
}

/// A library less the modules that `code` does not lead to, which are the other games.
fn modules_used(mut unused: Project, code: &str) -> Result<Project> {
    let top = PathBuf::from("src/lib.rs");
    let lib = unused.remove(&top).context("the games have no lib.rs")?;
    // The manual's examples are tested from there, and the manual stays behind.
    let items = lib.trim_end().split("\n\n");
    let items: Vec<&str> = items.filter(|it| !it.contains("#[cfg(doctest)]")).collect();
    let lib = items.join("\n\n");
    let module = |path: &Path| {
        let first = path.iter().nth(1).unwrap_or_default().to_string_lossy();
        first.trim_end_matches(".rs").to_owned()
    };
    let (mut used, mut code) = (Project::new(), format!("{code}{lib}"));
    while let Some(path) = unused
        .keys()
        .find(|path| mentions(&code, &module(path)))
        .cloned()
    {
        let text = unused.remove(&path).unwrap_or_default();
        code += &text;
        used.insert(path, text);
    }
    let is_unused = |line: &str| {
        let line = line.trim_start_matches("pub ");
        unused
            .keys()
            .any(|path| line == format!("mod {};", module(path)))
    };
    let lines = lib.lines().filter(|line| !is_unused(line));
    used.insert(top, lines.flat_map(|line| [line, "\n"]).collect());
    Ok(used)
}

fn add_settings(project: &mut Project, image: &Image) -> Result<()> {
    let config = read(&root().join(image.package).join(".cargo/config.toml"))?;
    let config = config
        .lines()
        .filter(|line| !line.starts_with("target-dir"));
    let config: String = config.flat_map(|line| [line, "\n"]).collect();
    let target = "[target.avr-none]\n";
    let board = match image.chip {
        Chip::Atmega328p => "uno",
        Chip::Atmega2560 => "mega2560",
    };
    let mut ravedude = format!("[general]\nboard = \"{board}\"\n");
    if project[Path::new("src/main.rs")].contains("Serial::new(") {
        ravedude += "open-console = true\nserial-baudrate = 9600\n";
    }
    let toolchain =
        format!("[toolchain]\nchannel = \"{FIRMWARE_RUST}\"\ncomponents = [\"rust-src\"]\n");
    let config = config.replace(target, &format!("{target}runner = \"ravedude\"\n"));
    project.extend([
        (".cargo/config.toml".into(), config),
        ("Ravedude.toml".into(), ravedude),
        ("rust-toolchain.toml".into(), toolchain),
        (".gitignore".into(), "target/\n".to_owned()),
    ]);
    Ok(())
}

fn add_pages(project: &mut Project, image: &Image) -> Result<()> {
    let pages = root().join("docs/wiring").join(&image.name);
    let wiring = read(&pages.join("README.md")).context("run `cargo xtask wiring` first")?;
    let (title, wiring) = wiring.split_once('\n').unwrap_or_default();
    let guide = include_str!("guide.md").replace("{RUST}", FIRMWARE_RUST);
    let mut readme = format!("{title}\n\n{guide}{wiring}");
    project.insert("wiring.svg".into(), read(&pages.join("wiring.svg"))?);
    if pages.join("diagram.json").exists() {
        let elf = format!("target/avr-none/release/{}.elf", image.binary);
        let settings = format!("[wokwi]\nversion = 1\nfirmware = \"{elf}\"\nelf = \"{elf}\"\n");
        project.insert("wokwi.toml".into(), settings);
        project.insert("diagram.json".into(), read(&pages.join("diagram.json"))?);
        readme += "\n## Wokwi\n\nBuild with `cargo build --release --features wokwi`, and start \
            the simulator in this folder.\n";
    }
    project.insert("README.md".into(), readme);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Scratch;

    #[test]
    fn a_project_has_its_own_game_and_no_other() -> Result<()> {
        let project = project(&Image::named("uno-snake")?)?;
        let has = |word: &str| {
            project
                .keys()
                .any(|path| path.to_string_lossy().contains(word))
        };
        assert!(!project.values().any(|text| text.contains("../docs/")));
        assert!(has("snake-engine") && has("wiring.svg") && has("diagram.json"));
        assert!(
            !["threes", "match3", "tetromino", "bezier", "driver"]
                .into_iter()
                .any(has)
        );
        Ok(())
    }

    #[test]
    fn every_project_holds_each_package_that_it_names() -> Result<()> {
        for image in Image::firmware(None)? {
            let project = project(&image)?;
            for (path, text) in project
                .iter()
                .filter(|(path, _)| path.ends_with("Cargo.toml"))
            {
                assert!(
                    !text.contains("workspace = true"),
                    "{path:?} of {}",
                    image.name
                );
                for (name, _) in text.lines().filter_map(manifest::local_dependency) {
                    let lib = Path::new("crates").join(name).join("src/lib.rs");
                    assert!(project.contains_key(&lib), "{} lacks {name}", image.name);
                }
            }
        }
        Ok(())
    }

    #[test]
    fn a_folder_that_is_not_empty_is_left_alone() -> Result<()> {
        let folder = Scratch::new("export")?;
        files::write(&folder.join(".notes"), "mine")?;
        let refusal = run("uno-snake", &folder).unwrap_err();
        assert!(refusal.to_string().contains("is not empty"));
        assert!(run("uno-snake", &folder.join(".notes")).is_err());
        assert_eq!(fs::read_dir(&*folder)?.count(), 1);
        assert_eq!(read(&folder.join(".notes"))?, "mine");
        Ok(())
    }
}
