//! Drivers, made from a problem's signature. One reads a function's arguments, a JSON value a line, and prints its result
//! after [`MARK`], so that nothing else that is printed can be taken for it. Those for Python, JavaScript and Java go on
//! to the next call, each time with the code loaded afresh.

use super::{Language, Source};
use crate::problem::{Function, Scalar, Type};

/// The ASCII record separator.
const MARK: char = '\u{1e}';

/// What `bits/stdc++.h` holds, for the compilers that lack it.
pub const ALL_HEADERS: &str = include_str!("drivers/headers.h");
const JSON_IN_C: &str = include_str!("drivers/json.h");

/// What goes around the code. For Python `after` is instead a script that loads the code from `program.py`.
pub struct Driver {
    pub before: String,
    pub after: String,
}

/// What a driver printed: all that came from the code itself, and the function's result if it has returned.
pub fn answer_in(output: &str) -> (String, Option<&str>) {
    match output.rsplit_once(MARK).and_then(|(before, rest)| Some((before, rest.split_once('\n')?))) {
        Some((before, (answer, after))) => (format!("{before}{after}"), Some(answer.trim_end())),
        None => (output.into(), None),
    }
}

impl Function {
    /// LeetCode wants a method of `Solution`, and imports much unasked. Programmers wants a free function `solution`.
    fn is_leetcode(&self) -> bool {
        self.name != "solution"
    }
}

impl Source {
    pub fn driver(&self) -> Driver {
        let (before, after) = match (self.language, &self.function) {
            (Language::Python, None) => (String::new(), python("run_program()")),
            (Language::Python, Some(function)) => {
                let flag = |is_so| if is_so { "True" } else { "False" };
                let (is_void, is_leetcode) =
                    (flag(function.returns.scalar == Scalar::Void), flag(function.is_leetcode()));
                let (name, count) = (&function.name, function.arguments.len());
                (String::new(), python(&format!("serve({name:?}, {count}, {is_void}, {is_leetcode})")))
            }
            (Language::JavaScript, Some(function)) => ("function mazelabLoad() {".into(), javascript(function)),
            (Language::Java, Some(_)) => {
                let packages = ["java.io", "java.math", "java.util", "java.util.function", "java.util.stream"];
                let imports = packages.into_iter().chain(["mazelab.Driver"]).map(|name| format!("import {name}.*; "));
                (imports.collect(), String::new())
            }
            (Language::Java | Language::JavaScript, None) => Default::default(),
            (Language::C, None) => ("#line 1 \"program.c\"\n".into(), String::new()),
            (Language::Cpp, None) => ("#line 1 \"program.cpp\"\n".into(), String::new()),
            (Language::C, Some(function)) => native("c", include_str!("drivers/call.c"), &c(function)),
            (Language::Cpp, Some(function)) => {
                let is_method = self.has(r"\b(class|struct)\s+Solution\b");
                native("cpp", include_str!("drivers/call.cpp"), &cpp(function, is_method))
            }
        };
        Driver { before, after }
    }
}

fn python(call: &str) -> String {
    format!("{}\n\n{call}\n", include_str!("drivers/driver.py"))
}

fn javascript(Function { name, arguments, returns }: &Function) -> String {
    let (count, is_void) = (arguments.len(), returns.scalar == Scalar::Void);
    let method = format!("(...given) => new Solution().{name}(...given)");
    let serve = include_str!("drivers/driver.js");
    format!(
        "\n;return typeof {name} === 'function' ? {name} : {method};\n}}\n{serve}\n\
         mazelabServe(mazelabLoad, {count}, {is_void});\n"
    )
}

/// The helpers come first, where the code's own macros cannot reach them. A `main` of its own is renamed.
fn native(extension: &str, helpers: &str, body: &str) -> (String, String) {
    (
        format!("{JSON_IN_C}{helpers}#define main mazelab_unused_main\n#line 1 \"program.{extension}\"\n"),
        format!("\n#line 1 \"driver\"\n#undef main\n#undef int\nint main(void) {{\n{body}return 0;\n}}\n"),
    )
}

fn c_name(scalar: Scalar, string: &'static str) -> &'static str {
    match scalar {
        Scalar::Int | Scalar::Void => "int",
        Scalar::Long => "mazelab_long",
        Scalar::Bool => "bool",
        Scalar::Char => "char",
        Scalar::String => string,
    }
}

fn cpp(Function { name, arguments, returns }: &Function, is_method: bool) -> String {
    let (mut body, mut names) = (String::new(), Vec::new());
    for (index, argument) in arguments.iter().enumerate() {
        let Type { scalar, depth } = argument.kind;
        let kind = (0..depth).fold(c_name(scalar, "std::string").to_owned(), |item, _| format!("std::vector<{item} >"));
        body += &format!("{kind} mazelab_{index};\nmazelab_read(mazelab_{index});\n");
        names.push(format!("mazelab_{index}"));
    }
    let call = format!("{}{name}({})", if is_method { "(new Solution())->" } else { "" }, names.join(", "));
    match returns.scalar {
        Scalar::Void => format!("{body}{call};\nmazelab_answer(mazelab_0);\n"),
        _ => format!("{body}mazelab_answer({call});\n"),
    }
}

/// In C each list comes with its size, and a table also with the size of each row: on Programmers, just one.
fn c(function: &Function) -> String {
    let (mut body, mut given) = (String::new(), Vec::new());
    for (index, argument) in function.arguments.iter().enumerate() {
        let (Type { scalar, depth }, name) = (argument.kind, format!("mazelab_{index}"));
        let item = match scalar {
            Scalar::Char => "*mazelab_string()",
            Scalar::String => "mazelab_string()",
            _ => "mazelab_number()",
        };
        let kind = c_name(scalar, "char *");
        body += &format!("MAZELAB_READ_{}({kind}, {name}, {item});\n", depth.min(2));
        given.push(name.clone());
        given.extend((depth > 0).then(|| format!("{name}_size")));
        given.extend((depth > 1).then(|| format!("{}{name}_sizes", if function.is_leetcode() { "" } else { "*" })));
    }
    let is_void = function.returns.scalar == Scalar::Void;
    let first = function.arguments.first().filter(|_| is_void);
    let (result, Type { scalar, depth }) = first.map_or(("mazelab_r", function.returns), |it| ("mazelab_0", it.kind));
    if !is_void {
        let kind = c_name(scalar, "char *");
        body += &format!("int mazelab_r_size = 0, *mazelab_r_sizes = 0;\n{kind} {}", "*".repeat(depth.into()));
        body += "mazelab_r = ";
        given.extend(["&mazelab_r_size", "&mazelab_r_sizes"].map(String::from).into_iter().take(depth.into()));
    }
    format!("{body}{}({});\nMAZELAB_ANSWER_{}({result});\n", function.name, given.join(", "), depth.min(2))
}
