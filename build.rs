//! Lists the files of `problems/`, so that a new file there is all that a new problem takes.

use std::path::Path;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=problems");
    let files = fs::read_dir("problems")?.filter_map(|file| file.ok()?.file_name().into_string().ok());
    let mut names: Vec<String> = files.filter_map(|file| Some(file.strip_suffix(".toml")?.to_owned())).collect();
    // Numbers sort by value: leetcode-200 comes before leetcode-1091.
    names.sort_by_key(|name| {
        name.split('-').map(|part| part.parse::<u32>().map_err(|_| part.to_owned())).collect::<Vec<_>>()
    });
    let entry =
        |name| format!(r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/problems/{name}.toml"))),"#);
    let list = format!("&[{}]", names.iter().map(entry).collect::<String>());
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("catalogue.rs"), list)
}
