//! Making a package's `Cargo.toml` stand alone. Ours keep each dependency on one line.

/// The name of the package of ours that this line depends on, and its path.
pub fn local_dependency(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(" = {")?;
    let (path, _) = rest.split_once("path = \"")?.1.split_once('"')?;
    Some((name, path))
}

/// `manifest` with what it takes from `workspace` written out, and without the tables whose
/// headings start with one of `dropped`. Our packages are looked for in the folder `siblings`, and
/// those that are not `wanted` are left out.
pub fn standalone(
    manifest: &str,
    workspace: &str,
    dropped: &[&str],
    siblings: &str,
    wanted: impl Fn(&str) -> bool,
) -> String {
    let mut kept = String::new();
    for table in manifest.trim_end().split("\n\n") {
        let heading = table.lines().find(|line| !line.starts_with('#'));
        if heading.is_some_and(|heading| dropped.iter().any(|start| heading.starts_with(start))) {
            continue;
        }
        for line in table.lines() {
            if let Some(key) = line.strip_suffix(".workspace = true") {
                let start = format!("{key} = ");
                kept += workspace
                    .lines()
                    .find(|it| it.starts_with(&start))
                    .unwrap_or(line);
            } else if let Some((name, path)) = local_dependency(line) {
                if !wanted(name) {
                    continue;
                }
                kept += &line.replace(&format!("\"{path}\""), &format!("\"{siblings}/{name}\""));
            } else {
                kept += line;
            }
            kept.push('\n');
        }
        kept.push('\n');
    }
    kept.pop();
    kept
}
