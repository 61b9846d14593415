//! Problems at the command line: by name, from a file, or drafted from a sample.

use super::output::{self, Failure};
use crate::messages::command;
use crate::problem::{self, Problem};
use crate::read::decode_text;
use std::path::{Path, PathBuf};

pub fn is_file(word: &Path) -> bool {
    word.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn text_of(file: &Path) -> Result<String, String> {
    let bytes =
        super::input::bytes_of(Some(file).filter(|&file| file != Path::new("-"))).map_err(|it| it.to_string())?;
    decode_text(&bytes).map(String::from).map_err(|error| error.message)
}

fn in_file(file: &Path, message: String) -> String {
    format!("{}: {message}", file.display())
}

/// `word` is a name, or the path of a problem file.
pub fn named(word: &Path) -> Result<Problem, Failure> {
    match is_file(word) {
        true => {
            text_of(word).and_then(|text| Problem::read(&text).map_err(|it| it.message)).map_err(|it| in_file(word, it))
        }
        false => {
            word.to_string_lossy().parse().map_err(|error| format!("{error}\n{}", command::OTHER_PROBLEMS.english))
        }
    }
    .map_err(Failure::usage)
}

pub fn list() -> String {
    let entry = |it: &Problem| format!("{:<22}{}. {}\n", it.name(), it.title.english(), it.statement.english());
    Problem::ALL.iter().map(entry).collect()
}

fn draft_of(sample: &Path, program: Option<&Path>) -> Result<problem::Draft, String> {
    let program = program.and_then(|program| text_of(program).ok());
    let draft = text_of(sample).and_then(|text| problem::draft(&text, program.as_deref()).map_err(|it| it.message));
    draft.map_err(|message| in_file(sample, message))
}

/// The problem that a sample suggests. What was assumed goes to standard error.
pub fn from_sample(sample: &Path, reference: Option<&Path>) -> Result<Problem, Failure> {
    let draft = draft_of(sample, reference).map_err(Failure::usage)?;
    output::remark(command::ASSUMED.english);
    draft.assumptions.iter().for_each(|assumption| output::remark(&format!("  {assumption}")));
    output::remark(command::EDIT_DRAFT.english);
    Problem::read(&draft.text()).map_err(Failure::usage)
}

#[derive(clap::Args)]
pub struct Draft {
    /// A sample input; "-" is standard input
    sample: PathBuf,
    /// A solution, from which to take the name of a function
    #[arg(long, value_name = "REFERENCE")]
    against: Option<PathBuf>,
}

impl Draft {
    pub fn run(self) -> Result<(), Failure> {
        let draft = draft_of(&self.sample, self.against.as_deref()).map_err(Failure::input)?;
        let assumed: String = draft.assumptions.iter().map(|assumption| format!("#   {assumption}\n")).collect();
        let text =
            draft.text().replace("\n[reference]\n", &format!("\n# {}\n[reference]\n", command::OR_RULES.english));
        output::print(&format!("# {}\n{assumed}\n{text}", command::ASSUMED.english))
    }
}
