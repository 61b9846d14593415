use super::*;
use crate::check::case::input_of;
use crate::check::checker::Checker;
use crate::check::{Ending, Outcome, Report, Verdict, cases_of, compare};
use crate::{Maze, ReadOptions, judge};

fn named(name: &str) -> Problem {
    name.parse().unwrap()
}

/// The problem with its sides held to 30, so that its largest cases are quick.
fn small(problem: Problem) -> Problem {
    let longest = |text: String, most| {
        text.replace(&format!(" to {most}\"\nc"), " to 30\"\nc").replace(&format!(" to {most}\"\n"), " to 30\"\n")
    };
    Problem::read(&[1000, 500, 400, 300, 250, 200, 141].into_iter().fold(problem.text().into(), longest)).unwrap()
}

fn all_cases(problem: Problem, seed: u32) -> Vec<Vec<Case>> {
    let plan = Plan::new(problem, seed).unwrap();
    (0..plan.len()).filter_map(|number| plan.input(number)).collect()
}

fn right(problem: Problem, input: &str) -> String {
    judge(input, &ReadOptions::default().problem(problem)).unwrap()
}

/// `None` is a crash.
type Program<'a> = &'a dyn Fn(&str) -> Option<String>;

fn checked(problem: Problem, seed: u32, program: Program, reference: Option<Program>) -> (Report, Checker) {
    let mut checker = Checker::new(problem, seed, reference.is_some()).unwrap();
    while let Some(trial) = checker.trial() {
        let output = reference.filter(|_| trial.is_for_reference).unwrap_or(program)(&trial.input);
        let ending = if output.is_some() { Ending::Finished } else { Ending::Crashed };
        checker.tell(Outcome { ending, output: output.unwrap_or_default(), errors: String::new() });
    }
    (checker.report(), checker)
}

#[test]
fn every_input_reads_back_and_the_cases_are_varied_and_reach_the_bounds() {
    for problem in Problem::ALL.iter().copied().map(small) {
        let inputs = all_cases(problem, 7);
        for cases in &inputs {
            let read =
                problem.read_input(&input_of(problem, cases)).unwrap_or_else(|error| panic!("{problem:?}: {error}"));
            assert!(read.inputs.iter().eq(cases.iter().map(|case| &*case.input)), "{problem:?}");
        }
        let cases = inputs.concat();
        let answers: FxHashSet<String> = cases.iter().map(Case::line).collect();
        assert!(cases.len() >= 80 && answers.len() >= if problem.output.is_yes_or_no() { 2 } else { 5 }, "{problem:?}");
        let most = fitted(&problem, [1 << 20; 3]).iter().product::<u32>() as usize;
        assert_eq!(cases.iter().map(Case::cells).max(), Some(most), "{problem:?}");
        assert_eq!(inputs.iter().any(|cases| cases.len() > 1), problem.holds_many_cases());
    }
}

/// The promises are tested here on the text, with none of the code that keeps them.
#[test]
fn treasure_has_one_door_of_a_letter_and_the_vaults_keys_have_no_gap_even_when_shrunk() {
    let one_door =
        |input: &str| input.split(char::is_numeric).all(|case| ('A'..='E').all(|door| case.matches(door).count() <= 1));
    let no_gap = |input: &str| ('b'..='z').all(|key| !input.contains(key) || input.contains(char::from(key as u8 - 1)));
    for (name, holds) in [("treasure", &one_door as &dyn Fn(&str) -> bool), ("aoc-2019-18", &no_gap)] {
        let problem = named(name);
        assert!(all_cases(problem, 1).iter().all(|cases| holds(&input_of(problem, cases))), "{name}");
        let fails_on_three_doors = |input: &str| {
            assert!(holds(input), "{input}");
            (input.matches(['A', 'B', 'C', 'D', 'E']).count() < 3).then(|| right(problem, input))
        };
        assert_eq!(checked(problem, 2, &fails_on_three_doors, None).0.verdict, Verdict::Crashed);
    }
}

/// LeetCode 1293, but it returns as soon as it has breaks enough to go straight.
fn goes_straight(maze: &Maze) -> i64 {
    let (goal, mut seen) = (maze.rows * maze.cols - 1, FxHashSet::default());
    let mut queue = VecDeque::from([(0, maze.rules.breaks, 0)]);
    while let Some((cell, breaks, steps)) = queue.pop_front() {
        let left = goal / maze.cols - cell / maze.cols + goal % maze.cols - cell % maze.cols;
        if breaks + 1 >= left {
            return i64::from(steps + left);
        }
        for next in ground::around(cell as usize, [maze.rows as usize, maze.cols as usize], false).map(|it| it as u32) {
            let state =
                breaks.checked_sub((maze.tile(next) == WALL).into()).filter(|&breaks| seen.insert((next, breaks)));
            queue.extend(state.map(|breaks| (next, breaks, steps + 1)));
        }
    }
    -1
}

#[test]
fn one_cell_and_a_shortcut_through_switchbacks_are_caught_on_every_seed() {
    for seed in 1..=8 {
        let problem = named("leetcode-1091");
        let misses_wall = |input: &str| Some(if input == "[[1]]\n" { "1".into() } else { right(problem, input) });
        assert_eq!(checked(problem, seed, &misses_wall, None).0.verdict, Verdict::WrongAnswer);
        let cases = Plan::new(named("leetcode-1293"), seed).unwrap().cases;
        assert!(cases.iter().any(|case| goes_straight(&case.maze) != case.answer()), "seed {seed}");
    }
}

#[test]
fn any_right_route_is_accepted_and_a_wrong_one_is_stopped_at_its_first_bad_step() {
    use Verdict::*;
    let (field, monsters) = ("2 3\nA.#\n..B\n", "3 4\n#.##\n.A.M\n#..#\n");
    let corridor = "0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";
    let cells = "(0, 0)\n(0, 1)\n(0, 2)\n(0, 3)\n(0, 4)\n(1, 4)\n(2, 4)\n(3, 4)\n(4, 4)\n";
    for (name, input, output, verdict, bad) in [
        ("cses-1193", field, "YES\n3\nRDR", Accepted, None),
        ("cses-1193", field, "YES\r\n3\r\nDRR\r\n", Accepted, None),
        ("cses-1193", field, "YES\n3\nRRD", WrongAnswer, Some((vec![0, 1], Some(2), "Step 2"))),
        ("cses-1193", field, "YES\n1\nU", WrongAnswer, Some((vec![0], None, "Step 1"))),
        ("cses-1193", field, "YES\n2\nRD", WrongAnswer, Some((vec![0, 1, 4], None, "wrong place"))),
        ("cses-1193", field, "YES\n5\nRLDRR", WrongAnswer, Some((vec![0, 1, 0, 3, 4, 5], None, "least is 3"))),
        ("cses-1193", field, "YES\n4\nRDR", WrongAnswer, None),
        ("cses-1193", field, "YES\n3\nRDR\nRDR", WrongAnswer, None),
        ("cses-1193", field, "NO", WrongAnswer, None),
        ("cses-1193", "1 3\nA#B", "YES\n2\nRR", WrongAnswer, None),
        ("cses-1194", monsters, "YES\n1\nL", Accepted, None),
        ("cses-1194", monsters, "YES\n1\nR", WrongAnswer, Some((vec![5], Some(6), "Step 1"))),
        ("cses-1194", "1 3\nA..", "YES\n0\n", Accepted, None),
        ("cses-1194", "1 3\nA..", "YES\n2\nRR", Accepted, None),
        ("cses-1194", "1 3\nA..", "YES\n4\nRRLL", WrongAnswer, Some((vec![0, 1, 2, 1, 0], None, "longer than"))),
        ("poj-3984", corridor, cells, Accepted, None),
        ("poj-3984", corridor, &cells.replace(' ', ""), BadFormat, None),
        ("poj-3984", corridor, &cells.replace("(0, 2)", "(1, 1)"), WrongAnswer, Some((vec![0, 1], Some(6), "wall"))),
        ("luogu-p1443", "1 2 1 1", "0    -1   \n", Accepted, None),
        ("leetcode-542", "[[0,1]]", "[ [0, 1] ]", Accepted, None),
        ("baekjoon-1926", "1 3\n1 0 1", "2 1", BadFormat, None),
        ("baekjoon-1926", "1 3\n1 0 1", "2\n2", WrongAnswer, None),
        ("leetcode-490", "[[0,0]] [0,0] [0,1]", "True", BadFormat, None),
    ] {
        let cases = cases_of(named(name), input).unwrap();
        assert_eq!(compare(output, &cases), verdict, "{output:?}");
        let route = crate::check::compare::first_wrong(output, &cases).and_then(|wrong| wrong.route);
        let reason = route.as_ref().map_or(String::new(), |route| route.reason.english());
        let found = route.map(|route| (route.walked, route.refused));
        assert_eq!(found, bad.clone().map(|(walked, refused, _)| (walked, refused)), "{output:?}");
        assert!(bad.is_none_or(|(.., words)| reason.contains(words)), "{reason}");
    }
}

#[test]
fn a_reference_gives_the_answers_and_inputs_that_it_fails_on_are_left_out() {
    let problem = Problem::read(&crate::problem::draft("2 4\n.?..\n#.??\n", None).unwrap().text()).unwrap();
    let count = |input: &str, symbols: &str| input.chars().filter(|&it| symbols.contains(it)).count();
    let reference = |input: &str| (count(input, "#") != 1).then(|| format!("{} marks\n", count(input, "?")));
    let (report, checker) =
        checked(problem, 1, &|input| Some(format!("{} marks", count(input, "?"))), Some(&reference));
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(checker.reference.unwrap().note().unwrap().english().contains("left out"));

    let miscounts = |input: &str| Some(format!("{} marks", count(input, "?").min(5)));
    let failure = checked(problem, 1, &miscounts, Some(&reference)).0.failure.unwrap();
    assert_eq!(
        (failure.expected.as_str(), failure.got.as_str(), failure.mistake.is_none()),
        ("6 marks\n", "5 marks", true)
    );

    let (_, checker) = checked(problem, 1, &miscounts, Some(&|_| None));
    assert!(checker.reference.unwrap().failure().is_some());
}

#[test]
fn promises_that_no_input_can_keep_are_an_error() {
    let text = named("cses-1193").text().replace("example =", "promises = [\"solvable\"]\nexample =");
    let problem = Problem::read(&text.replace("[output]", "[rules]\nlimit = 1\n[output]")).unwrap();
    assert_eq!(Plan::new(problem, 1).err().map(|error| error.code), Some(ErrorCode::BadProblem));
}

#[test]
fn a_problem_with_many_keys_in_every_case_gets_few_cases() {
    let symbols = "\".\" = \"floor\"\n\"#\" = \"wall\"\nS = \"start\"\n\"a-p\" = \"key\"";
    let rest = "[bounds]\nrows = 12\ncols = 12\nkeys = 16\n[rules]\nwin = \"keys\"\n[counts]\n\"a-p\" = 1";
    let text =
        format!("version = 1\ntitle = \"t\"\ninput = \"{{grid}}\"\nexample = \"S.a\"\n[symbols]\n{symbols}\n{rest}");
    let plan = Plan::new(Problem::read(&text).unwrap(), 1).unwrap();
    assert!((1..50).contains(&plan.cases.len()), "{}", plan.cases.len());
}
