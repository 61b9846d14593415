//! A maze's canonical text.

use super::grid::Maze;
use super::pieces::Pieces;
use super::settings::Numbers;
use super::tile::{self, FLOOR, LetterSet, Tile};

/// The portal `A`, where that letter is also a door's. The other letters follow it.
pub const CIRCLED_A: u32 = 'Ⓐ' as u32;

impl Maze {
    /// The canonical text: `rows cols`, then each row, with a line feed after every line. A `grid` maze begins
    /// `grid rows cols`, and goes on with each setting that is not at its default.
    ///
    /// ```
    /// let mazes = mazelab::read_mazes("S . X\n. . G", &Default::default())?;
    /// assert_eq!(mazes[0].text(), "2 3\nS.X\n..G\n");
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    pub fn text(&self) -> String {
        let pieces = Pieces::of(self);
        let (portals, has_heights) = (pieces.portal_letters(), self.rules.numbers == Numbers::Heights);
        let circled = portals & pieces.doors;
        let symbols: [u8; 128] = std::array::from_fn(|tile| self.puzzle.symbol(tile as Tile).unwrap_or(b'.'));
        let mut text = self.header(portals & !circled).into_bytes();
        text.reserve_exact(self.tiles.len() + self.rows as usize);
        for (row, tiles) in (0..).zip(self.tiles.chunks(self.cols as usize)) {
            if row > 0 && row % self.level_rows() == 0 {
                text.push(b'\n');
            }
            if has_heights || circled != 0 {
                let cells = (row * self.cols..).take(tiles.len()).map(|cell| self.cell_text(cell, circled));
                text.extend(cells.collect::<Vec<_>>().join(if has_heights { " " } else { "" }).bytes());
            } else {
                text.extend(tiles.iter().map(|&tile| symbols[usize::from(tile & 127)]));
            }
            text.push(b'\n');
        }
        String::from_utf8(text).unwrap_or_default()
    }

    pub(crate) fn cell_text(&self, cell: u32, circled: LetterSet) -> String {
        let (tile, height) = (self.tile(cell), self.height(cell));
        let letter = tile::portal_letter(tile).filter(|letter| circled >> letter & 1 != 0);
        let symbol = letter.and_then(|letter| char::from_u32(CIRCLED_A + letter as u32));
        match symbol.unwrap_or(self.puzzle.symbol(tile).unwrap_or(b'.').into()) {
            symbol if self.rules.numbers != Numbers::Heights => symbol.into(),
            _ if tile == FLOOR => height.to_string(),
            '#' if height == 0 => "#".into(),
            symbol @ '0'..='9' => format!("{symbol}:{height}"),
            symbol => format!("{symbol}{height}"),
        }
    }

    fn header(&self, portals: LetterSet) -> String {
        let name = if self.puzzle.definition().has_settings { "grid " } else { "" };
        let mut settings = self.rules.changes();
        settings.extend((portals != 0).then(|| ("portals", tile::letters_in(portals).map(tile::door_name).collect())));
        for (name, cell) in [("start", self.start), ("goal", self.goal)] {
            settings.extend(cell.map(|cell| (name, format!("{},{}", cell / self.cols, cell % self.cols))));
        }
        let settings: String = settings.iter().map(|(name, value)| format!(" {name}={value}")).collect();
        format!("{name}{} {}{settings}\n", self.rows, self.cols)
    }
}
