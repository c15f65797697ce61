//! Data flows one way.

use std::fs;
use std::path::Path;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

/// Each with all its code, in the order of `lib.rs`.
fn modules() -> Vec<(String, String)> {
    let list = code(&Path::new(SOURCE).join("lib"));
    let names = list
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    names
        .map(|name| (name.to_owned(), code(&Path::new(SOURCE).join(name))))
        .collect()
}

#[test]
fn a_module_imports_only_from_those_before_it() {
    let modules = modules();
    assert!(modules.len() > 10);
    for (place, (name, code)) in modules.iter().enumerate() {
        assert!(
            !code.contains("crate::{"),
            "{name} hides its imports in braces"
        );
        for (later, _) in &modules[place + 1..] {
            assert!(
                !code.contains(&format!("crate::{later}::")),
                "{name} imports {later}"
            );
        }
    }
}

#[test]
fn each_outside_system_has_one_owner() {
    for (system, owner) in [
        ("wgpu::", "render"),
        ("kira::", "audio"),
        ("gilrs::", "input"),
        ("std::fs", "storage"),
    ] {
        let users: Vec<_> = modules()
            .into_iter()
            .filter(|(_, code)| code.contains(system))
            .map(|(name, _)| name)
            .collect();
        assert_eq!(users, [owner], "{system}");
    }
}
