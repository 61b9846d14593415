use super::{Format, Symbols, write};
use crate::testing::maze;
use crate::{Maze, ReadOptions, read_mazes};

fn chosen(maze: &Maze, symbols: &str) -> Result<Symbols, crate::Error> {
    Symbols::chosen(maze, symbols.split('|').map(String::from).collect())
}

/// Reads the text here, and does not take the writer's word for it.
fn assert_reads_back(maze: &Maze, format: Format, symbols: &Symbols) {
    let written = write(maze, format, symbols).unwrap();
    let read = read_mazes(&written.text, &ReadOptions::default()).map(|read| read[0].freed().text());
    assert_eq!(read.map_err(|error| error.message), Ok(maze.freed().text()), "\n{}", written.text);
    assert!(written.reads_back);
}

#[test]
fn a_plain_maze_needs_no_caption_and_any_other_gains_one() {
    let plain = maze("S.X\n..G");
    let text = |format, symbols| write(&plain, format, &symbols).unwrap().text;
    assert_eq!(text(Format::Python, Symbols::letters(&plain)), "maze = [\n    \"S.#\",\n    \"..G\"\n]\n");
    assert_eq!(
        text(Format::C, chosen(&plain, "7|5|5|9").unwrap()),
        "// mazelab: start=0,0 legend 7=wall,5=floor,9=goal\nconst int maze[2][3] = {\n    {5, 5, 7},\n    {5, 5, 9}\n};\n"
    );
}

#[test]
fn symbols_that_could_not_be_told_apart_or_written_are_refused() {
    let two_starts = maze("grid 1 5\n@.#@$");
    for symbols in ["#|#|S|G", "#|.|.|G", "#|..|S|G", "#|\"|S|G", "#|.|S", "1|0|10|G", "01|0|2|3"] {
        assert!(chosen(&two_starts, symbols).is_err(), "{symbols}");
    }
}

#[test]
fn rules_and_chosen_symbols_read_back() {
    let maze = maze("grid 3 4 moves=eight breaks=2\n@5#a\nA.9$\n##..");
    for &format in Format::ALL.iter().filter(|&&format| format != Format::LineArt) {
        assert_reads_back(&maze, format, &Symbols::letters(&maze));
        assert_reads_back(&maze, format, &Symbols::numbers(&maze));
    }
}
