//! The judges' problems: their formats, as people paste them, and their answers.

use mazelab::{ErrorCode, Moves, Problem, ReadOptions, judge, read_mazes};

fn under(problem: &str) -> ReadOptions {
    ReadOptions::default().problem(problem.parse::<Problem>().unwrap())
}

fn texts(problem: &str, input: &str) -> Vec<String> {
    let mazes = read_mazes(input, &under(problem)).unwrap_or_else(|error| panic!("{input:?}: {error}"));
    mazes.iter().map(mazelab::Maze::text).collect()
}

#[test]
fn each_format_becomes_a_grid_with_its_rules() {
    for (problem, input, text) in [
        ("leetcode-864", r##"grid = ["@aA","#.."]"##, "grid 2 3 doors=any-key win=keys\n@aA\n#..\n"),
        ("leetcode-1091", "grid = [[1,0],[0,0]]", "grid 2 2 moves=eight start=0,0 goal=1,1\n#.\n..\n"),
        ("leetcode-1293", "grid = [[0,1,0]], k = 2", "grid 1 3 breaks=2 start=0,0 goal=0,2\n.#.\n"),
        ("leetcode-1926", r#"maze = [["+",".","."]], entrance = [0,1]"#, "grid 1 3 win=border\n#@.\n"),
        ("aoc-2019-18", "#@zZ#", "grid 1 5 win=keys\n#@zZ#\n"),
        ("aoc-2021-15", "91\n25", "grid 2 2 start=0,0 goal=1,1\n9.\n25\n"),
        ("hdu-1429", "1 5 9\n@jJ*^", "grid 1 5 doors=any-key limit=9\n@jJ#$\n"),
        ("hdu-1885", "1 5\n*yY#X\n\n0 0\n", "grid 1 5 doors=any-key\n@yY#$\n"),
        ("baekjoon-1194", "1 5\n0fF#1", "grid 1 5 doors=any-key\n@fF#$\n"),
        ("baekjoon-2178", "2 2\n10\n11", "grid 2 2 start=0,0 goal=1,1\n.#\n..\n"),
        ("baekjoon-2206", "2 2\n01\n00", "grid 2 2 breaks=1 start=0,0 goal=1,1\n.#\n..\n"),
    ] {
        assert_eq!(texts(problem, input), [text], "{problem}");
    }
}

#[test]
fn each_judge_words_its_own_answer() {
    for (problem, input, output) in [
        ("treasure", "1 4\naSAG\n1 3\nSXG\n0 0", "YES\nNO\n"),
        ("rescue", "1 5\nrax.r", "1\n"),
        ("leetcode-864", r#"["a.@Ab"]"#, "6\n"),
        ("leetcode-1091", "[[0,1],[1,0]]\n[[0]]\n[[1]]", "2\n1\n-1\n"),
        ("leetcode-1293", "[[0,1,1,0]]\n1\n[[0,1,1,0]]\n2", "-1\n3\n"),
        ("leetcode-1926", r#"[[".","+"]] [0,0] [[".","."]] [0,0]"#, "-1\n1\n"),
        ("aoc-2019-18", "#######\n#z.@Zy#\n#######", "6\n"),
        ("aoc-2021-15", "91\n25", "6\n"),
        ("hdu-1429", "1 3 2\n@.^\n1 3 3\n@.^", "-1\n2\n"),
        ("hdu-1885", "1 5\nyy*YX\n1 1\n*\n0 0", "Escape possible in 4 steps.\nThe poor student is trapped!\n"),
        ("baekjoon-1194", "1 6\n1A0..1", "3\n"),
        ("baekjoon-2178", "2 2\n10\n11", "3\n"),
        ("baekjoon-2206", "1 3\n010", "3\n"),
    ] {
        assert_eq!(judge(input, &under(problem)).unwrap(), output, "{problem}");
    }
    let past_the_bounds = format!("grid = [{:?}]", [0; 500]);
    assert_eq!(judge(&past_the_bounds, &under("leetcode-1091")).unwrap(), "500\n");
}

#[test]
fn arguments_read_the_same_however_they_are_pasted() {
    let clean = texts("leetcode-1293", "grid = [[0,1],[1,0]], k = 1");
    for input in [
        "[[0,1],[1,0]]\n1\n",
        "\u{feff}[[0,1],[1,0]]\r\n1\r\n",
        "k = 1, grid = [[0,1],[1,0]]",
        "grid =\n[[0,1],[1,0]]\nk =\n1",
        "  grid = [\n    [0, 1],\n    [1, 0],\n  ];\n  k = 1;",
        "{{0, 1}, {1, 0}}, 1",
        "Example 1:\n\nInput: grid = [[0,1],[1,0]], k = 1\nOutput: 2\nExplanation: (0,0) -> [0,1]\n1 <= k <= m * n",
        "Input: \ngrid = \n[[0,1],\n [1,0]], \nk = 1\nOutput: 2",
        "**Input:** grid = \\[\\[0,1\\],\\[1,0\\]\\], k = 1\n**Output:** 2",
        "```text\nInput: grid\u{a0}= [[0,1],[1,0]], k = 1\n```",
        "> `grid = [[0,1],[1,0]], k = 1`",
        "示例 1：\n输入：grid = [[0，1]，[1，0]], k = 1\n输出：2\n解释：最短路径",
        "Example 1:\ngrid = [[0,1],[1,0]], k = 1\nOutput: 2",
    ] {
        assert_eq!(texts("leetcode-1293", input), clean, "{input:?}");
    }
    for input in ["['@a', '.A']", "grid = [“@a”,“.A”]", r#"[["@","a"],[".","A"]]"#] {
        assert_eq!(texts("leetcode-864", input), texts("leetcode-864", r#"["@a",".A"]"#));
    }
}

#[test]
fn rows_read_the_same_however_they_are_pasted() {
    let clean = texts("hdu-1429", "2 5 9\n*@...\n*a.A^\n");
    for input in [
        "\u{feff}2 5 9\r\n*@...\r\n*a.A^",
        "    2  5\t9  \n\n    *@...\n\n    *a.A^  \n\n",
        "2 5 9\n* @ . . .\n* a . A ^",
        "２　５　９\n\\*＠…\n*a.A^",
        "Input\nEach case has n, m and t.\nOutput\nThe time.\nSample Input\n2 5 9\n*@...\n*a.A^\nSample Output\n4\n",
        "예제 입력 1 복사\n2 5 9\n*@...\n*a.A^\n예제 출력 1 복사\n4",
    ] {
        assert_eq!(texts("hdu-1429", input), clean, "{input:?}");
    }
    assert_eq!(texts("aoc-2021-15", "12\r\n\r\n34\r\n"), texts("aoc-2021-15", "12\n34"));
    assert_eq!(texts("aoc-2019-18", "#input#\n#.@...#")[0], "grid 2 7 win=keys\n#input#\n#.@...#\n");
}

#[test]
fn every_example_on_a_page_is_read() {
    for (problem, input) in [
        ("leetcode-1091", "Example 1:\nInput: grid = [[0]]\nOutput: 1\n\nExample 2:\nInput: grid = [[1]]\nOutput: -1"),
        ("leetcode-1091", "grid = [[0]]\nOutput: 1\ngrid = [[1]]\nOutput: -1"),
        ("leetcode-1293", "[[0]]\n1\n[[0,1,0]]\n1\n"),
        ("aoc-2021-15", "12\n34\n\n56\n78\n"),
    ] {
        assert_eq!(texts(problem, input).len(), 2, "{input:?}");
    }
}

#[test]
fn input_outside_the_format_is_refused_at_its_place() {
    use ErrorCode::*;
    for (problem, input, code, place) in [
        ("leetcode-1091", "grid = [[0,1],[2,0]]", UnknownSymbol, [1, 16]),
        ("leetcode-1091", "输入：[[0,10]]", UnknownSymbol, [1, 8]),
        ("leetcode-1091", "[[0,1],\n [0]]", ShortRow, [2, 2]),
        ("leetcode-1091", "[[0,1],[0,0]\n", WrongFormat, [1, 13]),
        ("leetcode-1091", "[[0,1][0,0]]", WrongFormat, [1, 7]),
        ("leetcode-1091", "[[]]", NoMaze, [1, 1]),
        ("leetcode-1091", "grid = [[0]], k = 1", WrongFormat, [1, 15]),
        ("leetcode-1293", "grid = [[0]]", WrongFormat, [1, 13]),
        ("leetcode-1293", "grid = [[0]], k = -1", WrongFormat, [1, 19]),
        ("leetcode-1293", "grid = [[0]], k = 1.5", WrongFormat, [1, 19]),
        ("leetcode-1926", "[[\".\",\"+\"]]\n[0,1]", WrongFormat, [2, 1]),
        ("leetcode-1926", "[[\".\",\"+\"]]\n[1,0]", WrongFormat, [2, 1]),
        ("leetcode-864", "[\"@a\",\"@.\"]", TwoStarts, [1, 8]),
        ("leetcode-864", "[\".a\"]", WrongFormat, [1, 1]),
        ("aoc-2019-18", "#@#\n#.##", LongRow, [2, 1]),
        ("aoc-2021-15", "12\n30", UnknownSymbol, [2, 2]),
        ("hdu-1429", "1 2\n@^", WrongFormat, [1, 1]),
        ("hdu-1885", "2 2\n*X\n1 2\n*X\n", RowsMissing, [1, 1]),
        ("baekjoon-2178", "1 2\n11\n11", SizeMismatch, [3, 1]),
        ("baekjoon-2206", "5000 5000\n0", TooLarge, [1, 1]),
        ("baekjoon-7562", "2\n4\n0 0\n1 2", CasesMissing, [1, 1]),
        ("baekjoon-7562", "1\n4\n0 0\n1 4", WrongFormat, [4, 1]),
        ("baekjoon-7576", "2 2\n0 1\n0 -2", UnknownSymbol, [3, 3]),
        ("baekjoon-1012", "1\n3 3 2\n0 0", WrongFormat, [3, 4]),
        ("luogu-p1443", "3 3 0 1", WrongFormat, [1, 1]),
        ("poj-2251", "2 1 2\nS.\n\n0 0 0", RowsMissing, [1, 1]),
    ] {
        let error = read_mazes(input, &under(problem)).unwrap_err();
        assert_eq!((error.code, [error.line, error.column]), (code, place.map(Some)), "{input:?}: {error}");
    }
    assert_eq!(judge(" \n", &under("hdu-1429")).unwrap_err().code, NoMaze);
    assert_eq!(judge("[[0]]", &under("leetcode-1091").moves(Moves::Four)).unwrap_err().code, BadOption);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_text_makes_the_reader_panic(text in r#"(Input:|输出|grid=|k=|2 2\n|```|[\[\]",01@ \n\r…，é\\*#]){0,24}"#) {
        for &problem in Problem::ALL {
            if let Err(error) = read_mazes(&text, &ReadOptions::default().problem(problem)) {
                assert!(!error.message.is_empty());
            }
        }
    }

    #[test]
    fn no_slip_in_a_file_makes_it_panic(
        problem in proptest::sample::select(Problem::ALL),
        other in proptest::sample::select(Problem::ALL),
        places in proptest::prelude::any::<[proptest::sample::Index; 3]>(),
        slip in r#"(0|-1|99999999999999999999|\{rows\}|\{grid\}|[{}"\n.=é-]| to | or ){0,2}"#,
    ) {
        let (mut lines, others): (Vec<String>, Vec<_>) = (problem.text().lines().map(String::from).collect(), other.text().lines().collect());
        let line = places[0].get_mut(&mut lines[5..]);
        match line.char_indices().nth(places[1].index(line.len() + 1)).filter(|_| !slip.is_empty()) {
            Some((at, _)) => line.insert_str(at, &slip),
            None => *line = places[2].get(&others).to_string(),
        }
        match Problem::read(&lines.join("\n")) {
            Ok(slipped) => drop(judge(lines.join("\n").split("\"\"\"").nth(3).unwrap_or_default(), &ReadOptions::default().problem(slipped))),
            Err(error) => assert!(error.line.is_some(), "{error}"),
        }
    }
}

#[test]
fn full_size_vaults_get_the_answers_in_their_names() {
    for least in [6958, 7386, 9282] {
        let text = std::fs::read_to_string(format!("tests/cases/keys/least-{least}.txt")).unwrap();
        assert_eq!(judge(&text, &under("aoc-2019-18")).unwrap(), format!("{least}\n"));
    }
}

/// Each output is a published solution's.
#[test]
fn the_catalogue_answers_as_accepted_programs_do() {
    let cases: std::collections::BTreeMap<String, Vec<[String; 2]>> =
        serde_json::from_str(include_str!("cases/catalogue.json")).unwrap();
    for (problem, [input, output]) in
        cases.iter().flat_map(|(problem, pairs)| pairs.iter().map(move |pair| (problem, pair)))
    {
        let got = judge(input, &under(problem)).unwrap();
        assert!(got.split_whitespace().eq(output.split_whitespace()), "{problem} {input:?}: {got}");
    }
}

const FROZEN: &str = include_str!("fixtures/problem-v1.toml");

#[test]
fn a_file_of_version_1_keeps_its_meaning_however_it_was_saved() {
    let input = "2\n4 2 9\n1 1\n.冰冰.\nXXX$\n5 1 2\n1 1\n.1X1$\n";
    for text in [FROZEN.into(), format!("\u{feff}{}", FROZEN.replace('\n', "\r\n"))] {
        let options = ReadOptions::default().problem(Problem::read(&text).unwrap());
        assert_eq!(judge(input, &options).unwrap(), "Case #1: 4\nES\nCase #2: too late\n");
    }
}

#[test]
fn a_mistake_in_a_file_gets_its_line_and_what_was_expected() {
    for (old, new, line, words) in [
        ("version = 1", "version = 2\nlater = true", "version", "newer"),
        ("title.en", "titel.en", "titel", "Expected one of: version, title,"),
        ("= \"wall\"", "= \"wal\"", "wal\"", "Expected one of: floor, wall,"),
        ("= \"wall\"", "= wall", "= wall", "not valid TOML"),
        ("{cols} {rows} {t}", "{cols} {rows {t}", "{rows {t}", "not known here"),
        ("{start.row} {start.col}", "{start.row}", "input =", "{start.col}"),
        ("limit = \"{t}\"", "moves = \"nine\"", "nine", "four, eight"),
        ("limit = \"{t}\"", "limit = \"{u}\"", "{u}", "needs the field {u}"),
        ("limit = \"{t}\"", "moves = \"eight\"", "found =", "only steps up"),
        ("{cost}", "{regions}", "{regions}", "cost, steps, directions"),
        ("rows = \"1 to 40\"", "rows = \"40 to 1\"", "40 to 1", "smaller number first"),
        ("t = \"1 to 500\"\n", "", "[bounds]", "t = \"1 to 100\""),
        ("t = \"1 to 500\"", "t = \"-1 to 500\"", "-1 to 500", "cannot take"),
        ("\"1-3\" = \"0 or 2\"", "\"1-3\" = 900", "[bounds]", "no size"),
        ("\"different ends\"", "\"each number once\", \"flat\"", "promises", "solvable, one shortest"),
        ("\"$\" = \"goal\"", "\"$\" = \"other\"", "\"$\" =", "reference program"),
        ("\"$\" = \"goal\"", "\"$\" = \"floor\"", "[symbols]", "needs a goal"),
        (".1X1$", ".1X?$", ".1X?$", "\"?\" is not a symbol"),
    ] {
        let text = FROZEN.replacen(old, new, 1);
        let error = Problem::read(&text).unwrap_err();
        let wanted = text.lines().position(|own| own.contains(line)).map(|index| index as u32 + 1);
        assert!(
            (error.code, error.line) == (ErrorCode::BadProblem, wanted) && error.message.contains(words),
            "{new}: {error}"
        );
    }
}
