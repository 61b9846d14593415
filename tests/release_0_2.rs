//! A program that follows the docs of version 0.2. Whatever it does must go on compiling, and mean the same.

use mazelab::*;

fn is_plain_data<T: Copy + Default + std::fmt::Debug + Send + Sync + std::panic::RefUnwindSafe>() {}
fn is_comparable<T: Clone + Eq + std::fmt::Debug + Send + Sync + std::panic::UnwindSafe>() {}

#[test]
fn the_types_keep_their_traits() {
    let _ = (
        is_plain_data::<Options>,
        is_plain_data::<ReadOptions>,
        is_plain_data::<GenerateOptions>,
        is_plain_data::<Order>,
        is_plain_data::<Rules>,
    );
    let _ = (is_comparable::<Solution>, is_comparable::<Verdict>, is_comparable::<Error>, is_comparable::<Note>);
    let _ = (is_comparable::<Log>, is_comparable::<Event>, is_comparable::<EventKind>, is_comparable::<Algorithm>);
    assert_eq!((MAX_CELLS, MAX_TEXT_BYTES), (1 << 24, 64 << 20));
    assert_eq!(
        [Algorithm::Greedy as u8, Puzzle::Rescue as u8, ErrorCode::Budget as u8, EventKind::Back as u8],
        [6, 1, 14, 6]
    );
    assert_eq!([Notation::LineArt as u8, Layout::Scatter as u8], [9, 4]);
}

#[test]
fn reading_solving_and_generating() -> Result<(), Box<dyn std::error::Error>> {
    let reading = ReadOptions::default().puzzle(Puzzle::Rescue).notation(None).swap(false).pad(true);
    let maze: Maze = read_mazes(&decode_text(b"r.x\n..a\n")?, &reading)?.remove(0);
    assert_eq!((maze.puzzle(), maze.rows(), maze.cols(), maze.notation()), (Puzzle::Rescue, 2, 3, Some("rescue")));
    assert_eq!((maze.text(), maze.notes(), verdict(&maze).answer), ("2 3\nr.x\n..a\n".into(), vec![], "3".into()));

    let options = Options::default().algorithm("dfs".parse::<Algorithm>()?).order("RDLU".parse()?).log(true);
    let Solution { solved, answer, exact_cost, optimal, route, rows, cols, explored, notes, log, .. } =
        solve(&maze, &options)?;
    let sizes: (Option<f64>, u32, u32, u32) = (exact_cost.map(f64::from), rows, cols, explored);
    assert_eq!((solved, &answer[..], optimal, sizes), (true, "4", false, (Some(4.0), 2, 3, 4)));
    assert_eq!((route, notes), (vec![0, 1, 2, 5], vec![]));
    let initial = |direction| match direction {
        Direction::Up => 'U',
        Direction::Right => 'R',
        Direction::Down => 'D',
        Direction::Left => 'L',
    };
    let last = log.unwrap().events().last().unwrap().0;
    assert_eq!(
        (last.kind(), last.cell(), last.direction().map(initial), last.is_repeat()),
        (EventKind::Enter, 5, Some('D'), false)
    );

    let Error { code, line, column, .. } = solve_treasure("S.S\n..G", &Options::default()).unwrap_err();
    assert_eq!((code.name(), line, column), ("two_starts", Some(1), Some(3)));
    let Note { code, cells, .. } = solve_rescue("r#a", &Options::default())?.notes.remove(0);
    assert_eq!((code, cells), ("walled_off", vec![2]));

    let wanted = GenerateOptions::default().puzzle(Puzzle::Treasure).layout(Layout::Prim).size(9, 9).loops(0.1);
    let generated = generate(&wanted.seed(3).doors(1).keys(2).friends(1))?;
    assert_eq!(judge(&generated.text(), &ReadOptions::default())?, "YES\n");
    let pixels = [[0, 0, 0, 255], [255; 4], [0, 0, 0, 255]].concat().repeat(3);
    assert_eq!(read_image(&pixels, 3, &ReadOptions::default())?.text(), "3 3\nXSX\nX.X\nXGX\n");
    Ok(())
}
