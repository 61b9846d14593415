//! The signature of a function that a judge calls: `int shortestPath(int[][] grid, int k)`.

use super::template::{Flaw, look_up};
use crate::messages::{problem_files::*, say};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    pub arguments: Vec<Argument>,
    /// With `void`, the result is the first argument as the call leaves it.
    pub returns: Type,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    pub name: String,
    pub kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    /// How many lists deep: 2 for `int[][]`.
    pub depth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Long,
    Bool,
    Char,
    String,
    Void,
}

const SCALARS: &[(&str, Scalar)] = &[
    ("int", Scalar::Int),
    ("long", Scalar::Long),
    ("bool", Scalar::Bool),
    ("char", Scalar::Char),
    ("string", Scalar::String),
    ("void", Scalar::Void),
];

/// Names go into generated source code, so they may be nothing but names.
pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

impl Function {
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        let malformed = |near| Flaw::new(near, say!(FILE_EXPECTED, "function", "\"int solve(int[][] grid, int k)\""));
        let declaration = |text| match str::split_whitespace(text).collect::<Vec<_>>()[..] {
            [kind, name] if is_name(name) => {
                let scalar = kind.trim_end_matches("[]");
                let depth = ((kind.len() - scalar.len()) / 2).try_into().ok().filter(|&depth| depth <= 2);
                let kind = Type { scalar: look_up(scalar, SCALARS)?, depth: depth.ok_or_else(|| malformed(text))? };
                Ok(Argument { name: name.into(), kind })
            }
            _ => Err(malformed(text)),
        };
        let parts = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
        let (head, arguments) = parts.ok_or_else(|| malformed(text))?;
        let Argument { name, kind: returns } = declaration(head)?;
        Ok(Self { name, arguments: arguments.split(',').map(declaration).collect::<Result<_, _>>()?, returns })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", SCALARS[self.scalar as usize].0, "[]".repeat(self.depth.into()))
    }
}
