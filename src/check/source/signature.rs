//! The function that a problem's judge calls.

use crate::problems::{Cells, Layout, Parameter, Problem};

#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "no problem has every type")]
pub enum Scalar {
    Int,
    Long,
    Bool,
    Char,
    String,
    Void,
}

#[derive(Clone, Copy)]
pub struct Type {
    pub scalar: Scalar,
    pub depth: u8,
}

#[derive(Clone)]
pub struct Argument {
    pub kind: Type,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub arguments: Vec<Argument>,
    pub returns: Type,
}

pub fn function_of(problem: Problem) -> Option<Function> {
    let Layout::Arguments { method, cells, .. } = problem.0.layout else { return None };
    let grid = match cells {
        Cells::String => (Scalar::String, 1),
        Cells::Numbers => (Scalar::Int, 2),
        Cells::Characters => (Scalar::Char, 2),
    };
    let parameter = problem.0.parameter.map(|parameter| (Scalar::Int, u8::from(parameter == Parameter::Entrance)));
    let arguments =
        [grid].into_iter().chain(parameter).map(|(scalar, depth)| Argument { kind: Type { scalar, depth } });
    Some(Function {
        name: method.into(),
        arguments: arguments.collect(),
        returns: Type { scalar: Scalar::Int, depth: 0 },
    })
}
