use super::*;
use crate::read::ReadOptions;
use crate::solve::judge;

fn keys_at(schema: &serde_json::Value, path: &str) -> Vec<String> {
    schema.pointer(path).and_then(|it| it.as_object()).unwrap().keys().cloned().collect()
}

fn sorted<'a>(keys: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut keys: Vec<_> = keys.into_iter().collect();
    keys.sort_unstable();
    keys
}

#[test]
fn each_file_of_the_catalogue_is_whole_and_its_example_keeps_its_promises() {
    assert!(Problem::ALL.len() > 50);
    for &problem in Problem::ALL {
        if let Err(error) = file::read(problem.text(), Some(problem.name())) {
            panic!("{problem:?}: {error}");
        }
        for texts in [&problem.title, &problem.statement] {
            assert!(texts.0.iter().map(|it| it.0.as_str()).eq(["en", "zh"]), "{problem:?}");
        }
        let options = ReadOptions::default().problem(problem);
        let mazes = crate::read_mazes(&problem.example, &options).unwrap();
        assert_eq!(problem.write(&mazes).unwrap(), problem.example);
        assert!(
            problem.read_input(&problem.example).unwrap().inputs.iter().all(|it| problem.allows(it)),
            "{problem:?}"
        );
        assert!(fitting_problems(&problem.example).contains(&problem), "{problem:?}");
        // The form's way through a file changes nothing that it means.
        let rewritten = Problem::read(&file_of(&fields_of(problem.text()).unwrap())).unwrap();
        assert_eq!(judge(&problem.example, &options.problem(rewritten)), judge(&problem.example, &options));
    }
}

#[test]
fn the_schema_has_just_the_keys_and_the_words_that_are_read() {
    let schema = serde_json::from_str(include_str!("../../www/problems/schema.json")).unwrap();
    assert_eq!(keys_at(&schema, "/properties"), sorted(file::KEYS.iter().copied()));
    assert_eq!(keys_at(&schema, "/properties/output/properties"), sorted(file::OUTPUT_KEYS.iter().copied()));
    assert_eq!(keys_at(&schema, "/properties/rules/properties"), sorted(file::rule_keys()));
    for setting in crate::maze::SETTINGS.iter().filter(|setting| !(setting.choices)().is_empty()) {
        assert_eq!(
            schema["properties"]["rules"]["properties"][setting.name]["enum"],
            serde_json::json!((setting.choices)())
        );
    }
    let promises: Vec<String> = Promise::all().into_iter().map(|(name, _)| name).collect();
    assert_eq!(schema["properties"]["promises"]["items"]["enum"], serde_json::json!(promises));
}

#[test]
fn a_pasted_input_is_offered_the_problems_that_it_fits_exactly() {
    let names = |text| fitting_problems(text).into_iter().map(Problem::name).collect::<Vec<_>>();
    assert_eq!(names(r#"grid = [["1","1"],["0","1"]]"#), ["leetcode-200"]);
    assert_eq!(names("grid = [[2,1],[0,1]]")[0], "leetcode-994");
    assert_eq!(names("Max Area of Island\nInput: grid = [[0,1],[1,0]]\nOutput: 1")[0], "leetcode-695");
    assert_eq!(names("2 3\nA.#\n.MM\n"), ["cses-1194"]);
    assert!(
        names("[[0,1,0],[1,0,0]]").contains(&"leetcode-695") && !names("[[0,1,0],[1,0,0]]").contains(&"leetcode-1091")
    );
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    for (problem, text, reason) in [
        ("baekjoon-1194", "grid 1 3 doors=any-key\n@z$", "row 1, column 2: the key z"),
        ("baekjoon-1194", "grid 1 3\n@.$", "doors=any-key"),
        ("baekjoon-1194", "grid 1 3 doors=any-key\n@@$", "has 2"),
        ("baekjoon-1194", "grid 1 2 doors=any-key goal=0,0\n@.", "plain cell"),
        ("baekjoon-2178", "grid 1 3\n.@$", "top left"),
        ("aoc-2021-15", "grid 1 3\n@#$", "a wall"),
        ("baekjoon-2667", "grid 1 2 question=regions\n.#", "1 row and 2 columns"),
        ("baekjoon-7562", "grid 2 2 moves=knight\n@#\n.$", "a wall"),
    ] {
        let mazes = crate::read_mazes(text, &ReadOptions::default()).unwrap();
        let error = problem.parse::<Problem>().unwrap().write(&mazes).unwrap_err();
        assert!(error.message.contains(reason), "{error}");
    }
}

#[test]
fn a_draft_finds_the_layout_and_the_pieces() {
    for (sample, layout, line) in [
        ("3 4\nS..#\n.#..\n#..E\n", "{rows} {cols}\n{grid}", "S = \"start\""),
        ("\u{feff}4 2\r\n0 1 0 0\r\n0 0 1 0\r\n", "{cols} {rows}\n{spaced grid}", "\"plain ends\""),
        ("2\n2 3 5\n@.*\n*.^\n1 4 2\n^.*@\n", "{cases}\n{rows} {cols} {k}\n{grid}", "\"^\" = 1"),
        ("2 3\n#.K\nK.J\n1 4\nJ..#\n0 0\n", "{rows} {cols}\n{grid}\n...\n0 0", "K = \"0 or 2\""),
        (
            "2 3\n1 1\n2 3\n..#\n#..\n",
            "{rows} {cols}\n{start.row} {start.col}\n{goal.row} {goal.col}\n{grid}",
            "count_from = 1",
        ),
        (
            "2 3\n..#\n#..\n0 0 1 2\n",
            "{rows} {cols}\n{grid}\n{start.row} {start.col} {goal.row} {goal.col}",
            "\"#\" = \"wall\"",
        ),
        ("3\n4 2\n0 1 0 0\n0 0 1 0\n", "{k}\n{cols} {rows}\n{spaced grid}", "k = \"1 to 3\""),
        ("2 2 3\nS.#\n#..\n\n##.\n#E.\n\n0 0 0\n", "{levels} {rows} {cols}\n{grid}\n\n...\n0 0 0", "levels = "),
        ("2\n6\n0 0\n5 5\n4\n1 2\n1 2\n", "{cases}\n{size}\n{start.row} {start.col}\n{goal.row} {goal.col}", "size = "),
        ("#####\n#S.E#\n#####\n", "{grid}", "\"outer wall\""),
        ("3\n5 12 7\n1 9 30\n4 8 2\n", "{size}\n{spaced grid}", "\"1-30\" = "),
        ("5 8 3\n0 0\n1 7\n4 2\n", "{rows} {cols} {wall.count}\n{wall.row} {wall.col}", "cols = \"2 to 8\""),
        ("2 3\n>.v\n/\\.\n", "{rows} {cols}\n{grid}", "\"\\\\\" = "),
        ("Input: grid = [[0,1],[0,0]], k = 2\nOutput: 2", "{grid}\n{k}", "int solve(int[][] grid, int k)"),
    ] {
        let text = draft(sample, None).unwrap_or_else(|error| panic!("{sample:?}: {error}")).text();
        let fields = fields_of(&text).unwrap();
        let input = fields.iter().find(|field| field.key == "input").map(|field| &field.value);
        assert!(matches!(input, Some(file::Value::Text(own)) if own.trim() == layout) && text.contains(line), "{text}");
    }
    let program = "class Solution:\n    def go(self, g):\n        pass\n    def isOpen(self, grid) -> bool:\n        return self.go(grid)";
    assert!(draft("[\"S.\",\"#E\"]", Some(program)).unwrap().text().contains("bool isOpen(string[] grid)"));
    assert!(draft("Find the way.\nIt is long.", None).is_err());
}
