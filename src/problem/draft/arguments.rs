//! The layout of a sample that is a function's arguments, and the function's name from a solution.

use super::Proposal;
use crate::read::lex::{Kind, Source, Span};
use regex_lite::Regex;

#[derive(Default)]
struct Given {
    name: Option<String>,
    depth: usize,
    is_text: bool,
    items: Vec<String>,
}

/// The arguments of the first call.
fn arguments(source: &Source, section: Span) -> Option<Vec<Given>> {
    let (mut all, mut given, mut depth) = (Vec::<Given>::new(), Given::default(), 0usize);
    for token in source.tokens(section) {
        match token.kind {
            Kind::Word if depth == 0 => given.name = Some(source.spelling(&token.span)),
            Kind::Open => (depth, given.depth) = (depth + 1, given.depth.max(depth + 1)),
            Kind::Close => depth = depth.checked_sub(1)?,
            Kind::Number | Kind::Text => {
                given.is_text |= token.kind == Kind::Text;
                given.items.push(source.spelling(&token.span));
            }
            Kind::Mark if b",;=:".contains(&token.first) => {}
            _ => return None,
        }
        if depth == 0 && matches!(token.kind, Kind::Close | Kind::Number) {
            if given.name.is_some() && all.iter().any(|earlier| earlier.name == given.name) {
                break;
            }
            all.push(std::mem::take(&mut given));
        }
    }
    Some(all).filter(|all| all.iter().any(|given| given.depth > 0))
}

pub fn proposals(source: &Source, section: Span, program: Option<&str>) -> Option<Proposal> {
    let (mut lines, mut declarations, mut words) = (Vec::new(), Vec::new(), Vec::new());
    let mut places = ["start", "goal"].into_iter();
    for (index, given) in arguments(source, section)?.into_iter().enumerate() {
        let name = given.name.unwrap_or_else(|| if index == 0 { "grid".into() } else { format!("k{index}") });
        let (line, kind) = match (given.depth, given.is_text) {
            (0, _) => (format!("{{{name}}}"), "int"),
            (1, false) => (format!("[{{{0}.row}},{{{0}.col}}]", places.next()?), "int[]"),
            (1, true) => {
                words = given.items.concat().chars().map(String::from).collect();
                ("{grid}".into(), "string[]")
            }
            (_, is_text) => {
                words = given.items;
                ("{grid}".into(), if is_text { "char[][]" } else { "int[][]" })
            }
        };
        lines.push(line);
        declarations.push(format!("{kind} {name}"));
    }
    let head = program.and_then(|program| head_of_function(program, lines.len())).unwrap_or("int solve".into());
    let function = Some(format!("{head}({})", declarations.join(", ")));
    Some(Proposal { layout: lines.join("\n"), function, words, ..Proposal::default() })
}

/// The result's type and the name of the function that takes so many arguments, and that nothing in `program` calls.
fn head_of_function(program: &str, arguments: usize) -> Option<String> {
    let declaration =
        Regex::new(r"(?m)^(.*?)(\w+)\s*(?:=\s*(?:function\s*)?)?\(([^()]*)\)\s*(?:->([^:{]*))?(?::|\{|=>)").ok()?;
    declaration.captures_iter(program).find_map(|found| {
        let (name, parameters) = (&found[2], found[3].split(',').filter(|it| !["", "self"].contains(&it.trim())));
        let uses = Regex::new(&format!(r"\b{name}\s*[(=]")).ok()?.find_iter(program).count();
        let is_keyword = ["if", "for", "while", "switch", "catch", "main"].contains(&name);
        let result = found.get(4).map_or(&found[1], |it| it.as_str()).to_lowercase();
        let scalars = [("bool", "bool"), ("void", "void"), ("none", "void"), ("str", "string"), ("long", "long")];
        let scalar = scalars.iter().find(|(word, _)| result.contains(word)).map_or("int", |&(_, scalar)| scalar);
        let depth: usize = ["vector<", "list<", "list[", "[]"].map(|mark| result.matches(mark).count()).iter().sum();
        (uses == 1 && !is_keyword && parameters.count() == arguments)
            .then(|| format!("{scalar}{} {name}", "[]".repeat(depth)))
    })
}
