//! The `grid` puzzle's text, and the options that lay rules and ends over any maze.

use mazelab::{Doors, ErrorCode, Moves, Puzzle, ReadOptions, read_mazes};

fn read(text: &str, options: ReadOptions) -> String {
    read_mazes(text, &options).unwrap().iter().map(|maze| maze.text()).collect()
}

#[test]
fn canonical_text_reads_back() {
    for text in [
        "grid 1 1\n.\n",
        "grid 2 3\n@zZ\n9#$\n",
        "grid 2 3 moves=octile doors=any-key win=keys breaks=1 start=0,0 goal=1,2\n2a.\n.#.\n",
        "grid 1 2\n@$\ngrid 2 1 win=border\n@\n.\n",
    ] {
        assert_eq!(read(text, ReadOptions::default()), text);
    }
}

#[test]
fn settings_come_in_any_order_and_one_is_floor() {
    let text = "\n    grid 1 4  goal=0,1 moves=four breaks=2\r\n    @1$.  \n\n  ";
    assert_eq!(read(text, ReadOptions::default()), "grid 1 4 breaks=2 goal=0,1\n@...\n");
}

#[test]
fn a_bare_grid_needs_no_goal() {
    assert_eq!(read("\n  @.3\n  .#.\n", ReadOptions::default()), "grid 2 3\n@.3\n.#.\n");
    assert_eq!(read("S..\n.X.", ReadOptions::default()), "2 3\nS..\n.X.\n");
}

#[test]
fn faults_have_their_place() {
    for (text, code, line, column) in [
        ("grid 0 3\n", ErrorCode::SizeMismatch, 1, 1),
        ("grid 0 0\n", ErrorCode::SizeMismatch, 1, 1),
        ("grid 99999 99999\n@$", ErrorCode::TooLarge, 1, 1),
        ("grid 1 2 moves=six\n@$", ErrorCode::BadOption, 1, 10),
        ("grid 1 2 speed=3\n@$", ErrorCode::BadOption, 1, 10),
        ("grid 1 2 breaks=-1\n@$", ErrorCode::BadOption, 1, 10),
        ("grid 1 2 win=keys win=goal\n@$", ErrorCode::BadOption, 1, 19),
        ("grid 1 2 start=1,0\n@$", ErrorCode::BadOption, 1, 10),
        ("grid 2 2\n@$", ErrorCode::RowsMissing, 1, 1),
        ("grid 1 2\n@$\n..", ErrorCode::SizeMismatch, 3, 1),
        ("grid 2 3\n@$\n...", ErrorCode::ShortRow, 2, 2),
        ("grid 2 3\n@$.\n....", ErrorCode::LongRow, 3, 4),
        ("grid 1 3\n@?$", ErrorCode::UnknownSymbol, 2, 2),
    ] {
        let error = read_mazes(text, &ReadOptions::default()).unwrap_err();
        assert_eq!((error.code, error.line, error.column), (code, Some(line), Some(column)), "{text:?}: {error}");
    }
}

#[test]
fn options_overrule_only_what_they_name() {
    let options = ReadOptions::default().moves(Moves::Eight).start([0, 1]);
    assert_eq!(read("grid 1 3 breaks=2\n@5$", options), "grid 1 3 moves=eight breaks=2 start=0,1\n.5$\n");
    assert_eq!(read("SaAG", ReadOptions::default().doors(Doors::AnyKey)), "grid 1 4 doors=any-key\n@aA$\n");
    assert_eq!(read("r x # a", ReadOptions::default().puzzle(Puzzle::Grid)), "grid 1 4\n@2#$\n");
    assert_eq!(read_mazes("S.G", &ReadOptions::default().goal([0, 3])).unwrap_err().code, ErrorCode::BadOption);
}
