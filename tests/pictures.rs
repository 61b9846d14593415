//! Pictures of mazes, which the tests draw themselves.

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use mazelab::{ErrorCode, Maze, Moves, Options, Puzzle, ReadOptions, read_image, solve};
use oorandom::Rand32;
use std::f32::consts::TAU;
use std::io::Cursor;

type Colour = [u8; 3];
/// A maze's rows, in Treasure's symbols.
type Cells = Vec<Vec<u8>>;

const BLACK: Colour = [9; 3];
const WHITE: Colour = [255; 3];
const GREEN: Colour = [20, 170, 60];
const RED: Colour = [225, 30, 30];
const BLUE: Colour = [30, 60, 230];

fn read_with(picture: &RgbImage, options: ReadOptions) -> Maze {
    let rgba = image::DynamicImage::from(picture.clone()).into_rgba8();
    read_image(&rgba, rgba.width(), &options).unwrap()
}

fn read(picture: &RgbImage) -> Maze {
    read_with(picture, ReadOptions::default())
}

fn cells(rows: &str) -> Cells {
    rows.split('/').map(Vec::from).collect()
}

fn has_note(maze: &Maze, code: &str) -> bool {
    maze.notes().iter().any(|note| note.code == code)
}

#[track_caller]
fn assert_reads_as(picture: &RgbImage, cells: &Cells, case: &str) {
    let expected = format!("{} {}\n{}\n", cells.len(), cells[0].len(), String::from_utf8(cells.join(&b'\n')).unwrap());
    let text = read(picture).text();
    assert!(text == expected, "{case}: read as\n{text:.2000}\ninstead of\n{expected}");
}

/// A perfect maze of rooms with a closed border.
fn rooms(rows: usize, cols: usize, seed: u64) -> Cells {
    let (mut random, mut cells) = (Rand32::new(seed), vec![vec![b'X'; 2 * cols + 1]; 2 * rows + 1]);
    let mut open = vec![(1, 1, 1, 1)];
    while !open.is_empty() {
        let recent = open.len() - 1 - random.rand_range(0..open.len().min(4) as u32) as usize;
        let (row, col, from_row, from_col): (usize, usize, usize, usize) = open.remove(recent);
        if row < 2 * rows && col < 2 * cols && cells[row][col] == b'X' {
            (cells[row][col], cells[(row + from_row) / 2][(col + from_col) / 2]) = (b'.', b'.');
            let around = [(row.wrapping_sub(2), col), (row, col + 2), (row + 2, col), (row, col.wrapping_sub(2))];
            open.extend(around.map(|(next_row, next_col)| (next_row, next_col, row, col)));
        }
    }
    cells
}

fn with_gaps(mut cells: Cells) -> Cells {
    let (last, cols) = (cells.len() - 1, cells[0].len());
    (cells[0][3], cells[last][cols - 2]) = (b'S', b'G');
    cells
}

#[derive(Clone, Copy)]
struct Style {
    wall: u32,
    path: u32,
    margin: u32,
    ink: Colour,
    paper: Colour,
}

const THIN: Style = Style { wall: 2, path: 14, margin: 60, ink: BLACK, paper: WHITE };

impl Style {
    fn edge(&self, index: usize) -> u32 {
        self.margin + index as u32 / 2 * (self.wall + self.path) + index as u32 % 2 * self.wall
    }

    fn centre(&self, row: usize, col: usize) -> [u32; 2] {
        [col, row].map(|index| (self.edge(index) + self.edge(index + 1)) / 2)
    }

    fn draw(&self, cells: &Cells) -> RgbImage {
        let [width, height] = [cells[0].len(), cells.len()].map(|count| self.edge(count) + self.margin);
        let mut picture = RgbImage::from_pixel(width, height, Rgb(self.paper));
        for (row, line) in cells.iter().enumerate() {
            for col in (0..line.len()).filter(|&col| line[col] == b'X') {
                fill(&mut picture, [self.edge(col), self.edge(row), self.edge(col + 1), self.edge(row + 1)], self.ink);
            }
        }
        picture
    }
}

fn fill(picture: &mut RgbImage, [left, top, right, bottom]: [u32; 4], colour: Colour) {
    (top..bottom).for_each(|y| (left..right).for_each(|x| picture.put_pixel(x, y, Rgb(colour))));
}

fn dot(picture: &mut RgbImage, [x, y]: [u32; 2], radius: u32, colour: Colour) {
    for (at_x, at_y, pixel) in picture.enumerate_pixels_mut() {
        if at_x.abs_diff(x).pow(2) + at_y.abs_diff(y).pow(2) <= radius.pow(2) {
            *pixel = Rgb(colour);
        }
    }
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Scaled by a different amount each way, then saved as a poor JPEG.
fn degraded(picture: &RgbImage, across: f32, down: f32) -> RgbImage {
    let [width, height] = [picture.width() as f32 * across, picture.height() as f32 * down].map(|side| side as u32);
    let mut bytes = Vec::new();
    let scaled = imageops::resize(picture, width, height, FilterType::Triangle);
    image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 45).encode_image(&scaled).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgb8()
}

#[test]
fn even_grids_at_any_scale() {
    let cells = cells("XSXXXXX/X...X.X/XXX.X.X/X.....X/XXXXXGX");
    for (scale, margin) in [(1.0, 0), (2.0, 0), (7.0, 3), (10.0, 20), (4.5, 0), (9.3, 5)] {
        let size = |cells: usize| (cells as f64 * scale).round() as u32 + 2 * margin;
        let cell = |pixel: u32| pixel.checked_sub(margin).map(|pixel| ((f64::from(pixel) + 0.5) / scale) as usize);
        let symbol = |x, y| cells.get(cell(y)?)?.get(cell(x)?);
        let picture =
            RgbImage::from_fn(size(7), size(5), |x, y| Rgb(if symbol(x, y) == Some(&b'X') { BLACK } else { WHITE }));
        assert_reads_as(&picture, &cells, &format!("scale {scale}"));
    }
}

#[test]
fn even_grids_that_are_not_rooms_or_not_clean() {
    let cave = cells("XXSXXXXXXX/X....XX..X/X.XX.....X/X.XX..XX.X/X...X.XX.X/XX..X....X/XX.XXX.X.X/XXXXXXXXGX");
    let even = |side| Style { wall: side, path: side, margin: 0, ..THIN };
    assert_reads_as(&even(1).draw(&cave), &cave, "a pixel to a cell");
    assert_reads_as(&degraded(&even(12).draw(&cave), 1.17, 0.93), &cave, "degraded");
    let maze = with_gaps(rooms(15, 20, 1));
    assert_reads_as(&degraded(&Style { margin: 17, ..even(5) }.draw(&maze), 0.9, 1.3), &maze, "degraded rooms");
}

#[test]
fn scattered_obstacles_are_read_square_for_square() {
    let mut random = Rand32::new(5);
    for case in 0..120 {
        let (side, percent) = (random.rand_range(12..110) as usize, random.rand_range(8..45));
        let is_border = |row: usize, col: usize| case % 2 == 0 && [row, col].iter().any(|at| at % (side - 1) == 0);
        let mut symbol =
            |row, col| if is_border(row, col) || random.rand_range(0..100) < percent { b'X' } else { b'.' };
        let cells: Cells = (0..side).map(|row| (0..side).map(|col| symbol(row, col)).collect()).collect();
        let scale = [1, 1, 2, 5][case / 2 % 4];
        let picture = Style { wall: scale, path: scale, margin: 0, ..THIN }.draw(&cells);
        assert_reads_as(&picture, &cells, &format!("case {case}: {percent}% at {scale}"));
    }
}

#[test]
fn thin_walls_in_any_style_and_size() {
    let inks = [(BLACK, WHITE), (WHITE, BLACK), ([20, 40, 150], [250, 240, 200]), ([90, 220, 120], [10, 10, 40])];
    let mut random = Rand32::new(7);
    for seed in 0..48 {
        let mut pick = |range| random.rand_range(range);
        let (ink, paper) = inks[seed % inks.len()];
        let style = Style { wall: pick(1..6), path: pick(11..30), margin: pick(0..3) * 19, ink, paper };
        let cells = with_gaps(rooms(pick(3..14) as usize, pick(3..14) as usize, seed as u64));
        let picture = style.draw(&cells);
        assert_reads_as(&picture, &cells, &format!("seed {seed}"));
        let [across, down] =
            [0, 1].map(|_| if style.wall == 1 { pick(100..160) } else { pick(70..140) } as f32 / 100.0);
        assert_reads_as(&degraded(&picture, across, down), &cells, &format!("seed {seed} at {across} x {down}"));
    }
}

#[test]
fn a_worksheet_with_a_frame_a_title_arrows_and_a_watermark() {
    let cells = with_gaps(rooms(12, 16, 3));
    let mut picture = THIN.draw(&cells);
    let (width, height) = picture.dimensions();
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if (x + y) % 70 < 9 {
            pixel.0 = pixel.0.map(|channel| channel / 4 * 3 + 30);
        }
        if x.min(y).min(width - 1 - x).min(height - 1 - y) / 3 == 1 {
            *pixel = Rgb(BLACK);
        }
    }
    for left in (100..260).step_by(18) {
        fill(&mut picture, [left, 20, left + 4, 42], BLACK);
        fill(&mut picture, [left, 20, left + 13, 24], BLACK);
    }
    let [x, y] = THIN.centre(0, 3);
    fill(&mut picture, [x - 1, y - 20, x + 1, y], BLACK);
    (0..5).for_each(|step| fill(&mut picture, [x - 5 + step, y + step, x + 5 - step, y + step + 1], BLACK));
    assert_reads_as(&picture, &cells, "clean");
    assert_reads_as(&degraded(&picture, 1.4, 1.25), &cells, "degraded");
}

#[test]
fn a_close_frame_is_no_part_of_the_maze() {
    let cells = with_gaps(rooms(8, 11, 10));
    for inset in [42, 50] {
        let mut picture = THIN.draw(&cells);
        let (width, height) = picture.dimensions();
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if x.min(y).min(width - 1 - x).min(height - 1 - y) == inset {
                *pixel = Rgb(BLACK);
            }
        }
        assert_reads_as(&picture, &cells, &format!("inset {inset}"));
    }
}

#[test]
fn shadows_and_tints_neither_add_walls_nor_hide_them() {
    let cells = with_gaps(rooms(12, 12, 11));
    let veiled = |colour: Colour, share: &dyn Fn(u32, u32) -> u32| {
        let mut picture = THIN.draw(&cells);
        for (x, y, Rgb(pixel)) in picture.enumerate_pixels_mut() {
            let share = share(x, y);
            *pixel =
                [0, 1, 2].map(|i| ((u32::from(pixel[i]) * (100 - share) + u32::from(colour[i]) * share) / 100) as u8);
        }
        picture
    };
    assert_reads_as(&veiled(BLACK, &|_, y| y / 4), &cells, "a shadow");
    assert_reads_as(&veiled(RED, &|x, y| if (x + y) % 90 < 30 { 42 } else { 0 }), &cells, "a red watermark");
    assert_reads_as(&veiled(BLACK, &|x, y| if (x + y) % 90 < 9 { 40 } else { 0 }), &cells, "a dark watermark");
}

#[test]
fn coloured_marks_are_the_ends_and_green_begins() {
    let mut cells = rooms(9, 9, 4);
    (cells[15][13], cells[3][5]) = (b'S', b'G');
    let mut picture = THIN.draw(&cells);
    dot(&mut picture, THIN.centre(15, 13), 5, GREEN);
    dot(&mut picture, THIN.centre(3, 5), 5, RED);
    assert_reads_as(&picture, &cells, "dots");
    assert_reads_as(&degraded(&picture, 1.1, 0.9), &cells, "degraded dots");

    // Marks beside the gaps say which way to go.
    let mut cells = rooms(9, 9, 5);
    (cells[0][3], cells[18][17]) = (b'G', b'S');
    let mut picture = THIN.draw(&cells);
    dot(&mut picture, [THIN.centre(0, 3)[0], THIN.margin - 12], 7, RED);
    dot(&mut picture, [THIN.centre(18, 17)[0], THIN.edge(19) + 12], 7, GREEN);
    assert_reads_as(&picture, &cells, "beside the gaps");
}

#[test]
fn a_drawn_solution_is_floor() {
    let cells = with_gaps(rooms(10, 10, 6));
    let plain = THIN.draw(&cells);
    let route = solve(&read(&plain), &Options::default()).unwrap().route;
    for colour in [RED, BLUE, [0, 110, 0]] {
        let mut picture = plain.clone();
        for step in route.windows(2) {
            let [[x, y], [to_x, to_y]] =
                [step[0], step[1]].map(|cell| THIN.centre(cell as usize / 21, cell as usize % 21));
            fill(&mut picture, [x.min(to_x) - 3, y.min(to_y) - 3, x.max(to_x) + 3, y.max(to_y) + 3], colour);
        }
        assert_reads_as(&degraded(&picture, 1.2, 1.2), &cells, &format!("{colour:?}"));
    }
}

/// Three rings, each with gaps at these shares of a turn, under uneven light. A bar parts the top from the bottom
/// between the outer two.
fn round(gaps: [&[f32]; 3]) -> RgbImage {
    RgbImage::from_fn(420, 400, |x, y| {
        let (right, down) = (x as f32 - 210.0, y as f32 - 200.0);
        let (radius, turn) = (right.hypot(down), (down.atan2(right) / TAU).rem_euclid(1.0));
        let is_ring = [150.0, 110.0, 70.0].iter().zip(gaps).any(|(ring, gaps)| {
            (radius - ring).abs() < 1.3 && gaps.iter().all(|gap| (turn - gap).abs() * TAU * ring > 14.0)
        });
        let is_bar = down.abs() < 1.3 && (110.0..150.0).contains(&radius);
        Rgb([((if is_ring || is_bar { 40 } else { 250 }) * (700 - x) / 700) as u8; 3])
    })
}

#[test]
fn a_round_maze_is_traced_and_its_route_stays_inside() {
    let open = read(&round([&[0.2, 0.7], &[0.4, 0.9], &[0.1]]));
    let route = solve(&open, &Options::default()).unwrap().route;
    let off_centre = |&cell: &u32| {
        ((cell / open.cols()) as f32 / open.rows() as f32 - 0.5)
            .hypot((cell % open.cols()) as f32 / open.cols() as f32 - 0.5)
    };
    assert!(route.iter().any(|cell| off_centre(cell) < 0.35) && route.iter().all(|cell| off_centre(cell) < 0.505));

    // Here the only way is round the outside, or through a wall's corners.
    let shut = round([&[0.2, 0.7], &[0.4], &[0.1]]);
    assert!(has_note(&read(&shut), "no_route") && !has_note(&open, "no_route"));
    let diagonal = read_with(&shut, ReadOptions::default().moves(Moves::Eight));
    assert!(has_note(&diagonal, "no_route") && solve(&diagonal, &Options::default()).unwrap().route.is_empty());
}

#[test]
fn missing_ends_are_noted_and_can_be_given() {
    let picture = THIN.draw(&rooms(5, 5, 8));
    assert!(has_note(&read(&picture), "no_ends"));
    assert!(has_note(&read_with(&picture, ReadOptions::default().start([1, 1])), "no_ends"));
    let maze = read_with(&picture, ReadOptions::default().start([1, 1]).goal([9, 9]));
    assert!(maze.text().starts_with("grid 11 11 start=1,1 goal=9,9\n") && !has_note(&maze, "no_ends"));

    let picture = round([&[0.75], &[0.9], &[0.1]]);
    let middle = [read(&picture).rows() / 2, read(&picture).cols() / 2];
    let maze = read_with(&picture, ReadOptions::default().start([0, middle[1]]).goal(middle));
    assert!(has_note(&maze, "end_moved") && !solve(&maze, &Options::default()).unwrap().route.is_empty());
}

#[test]
fn the_puzzle_and_the_swap_apply() {
    let picture = Style { wall: 4, path: 4, margin: 0, ink: WHITE, paper: BLACK }.draw(&cells("X.X/X.X/X.X"));
    let maze = read_with(&picture, ReadOptions::default().swap(true).puzzle(Puzzle::Rescue));
    assert_eq!(maze.text(), "3 3\n#r#\n#.#\n#a#\n");
}

#[test]
fn what_is_no_picture_is_refused_and_noise_never_panics() {
    for pixels in [[128, 128, 128, 255].repeat(9), vec![255; 36], vec![0; 7], vec![]] {
        assert_eq!(read_image(&pixels, 3, &ReadOptions::default()).unwrap_err().code, ErrorCode::BadImage);
    }
    let mut random = Rand32::new(9);
    for _ in 0..400 {
        let mut pick = |limit: u32| random.rand_range(0..limit);
        let [width, height] = [0, 1].map(|_| 1 + pick(12).pow(2));
        let mut picture = RgbImage::from_pixel(width, height, Rgb(WHITE));
        for _ in 0..pick(60) {
            let (left, top, [long, short]) = (pick(width), pick(height), [pick(90), pick(4)]);
            let (across, down) = if pick(2) == 0 { (long, short) } else { (short, long) };
            let area = [left, top, (left + 1 + across).min(width), (top + 1 + down).min(height)];
            fill(&mut picture, area, [BLACK, BLACK, BLACK, WHITE, RED, GREEN][pick(6) as usize]);
        }
        let rgba = image::DynamicImage::from(picture).into_rgba8();
        match read_image(&rgba, width, &ReadOptions::default()) {
            Ok(maze) => {
                let is_solved = !solve(&maze, &Options::default()).unwrap().route.is_empty();
                assert_ne!(is_solved, has_note(&maze, "no_ends") || has_note(&maze, "no_route"), "{}", maze.text());
            }
            Err(error) => assert_eq!(error.code, ErrorCode::BadImage),
        }
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_command_reads_picture_files() {
    let run = |bytes: &[u8], flags: &[&str]| {
        let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("picture");
        std::fs::write(&file, bytes).unwrap();
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_mazelab")).arg(file).args(flags).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    };
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif] {
        let (status, answer, notes) = run(&encoded(&THIN.draw(&with_gaps(rooms(4, 6, 2))), format), &[]);
        assert!((status, answer.as_str()) == (0, "YES\n") && notes.contains("4 x 6 rooms"), "{format:?}: {notes}");
    }
    let closed =
        encoded(&THIN.draw(&cells("XXXXXXX/X.....X/XXXXX.X/X.....X/X.XXXXX/X.....X/XXXXXXX")), ImageFormat::Png);
    let (status, answer, error) = run(&closed, &[]);
    assert!((status, answer.as_str()) == (1, "") && error.contains("--start ROW,COL"), "{error}");
    assert_eq!(run(&closed, &["--start", "1,1", "--goal", "5,5"]).1, "16\n");
    // Orientation 6: a viewer turns it a quarter to the right, which leaves a straight corridor from 1,1 to 5,1.
    let jpeg = encoded(&image::load_from_memory(&closed).unwrap().into_rgb8(), ImageFormat::Jpeg);
    let exif = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let down = ["--start", "1,1", "--goal", "5,1"];
    assert_eq!([run(&jpeg, &down).1, run(&[&jpeg[..2], exif, &jpeg[2..]].concat(), &down).1], ["12\n", "4\n"]);
    let mut huge = closed.clone();
    huge[16..24].copy_from_slice(&[22_320u32.to_be_bytes(); 2].concat());
    let sum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&sum.to_be_bytes());
    assert!(run(&huge, &[]).2.contains("22320 x 22320 is too large: the limit is 8192 x 8192"));
    for saved in [&include_bytes!("fixtures/picture-v1.png")[..], include_bytes!("fixtures/picture-v1.svg")] {
        assert_eq!(run(saved, &[]).1, "2\n", "grid 3 3 moves=eight");
    }
    for bytes in [&closed[..60], b"RIFF\0\0\0\0WEBPVP8 "] {
        let (status, _, error) = run(bytes, &[]);
        assert!(status == 1 && error.contains("picture could not be decoded"), "{error}");
    }
}

#[test]
fn colour_that_compression_spread_over_walls_is_refused() {
    let cells = with_gaps(rooms(20, 20, 1));
    let mut picture = Style { wall: 1, path: 1, margin: 0, ..THIN }.draw(&cells);
    (9..30).filter(|&col| cells[21][col] == b'.').for_each(|col| picture.put_pixel(col as u32, 21, Rgb(BLUE)));
    assert_eq!(read(&picture).rows(), 41);
    let compressed = image::load_from_memory(&encoded(&picture, ImageFormat::Jpeg)).unwrap().into_rgb8();
    let rgba = image::DynamicImage::from(compressed).into_rgba8();
    let error = read_image(&rgba, rgba.width(), &ReadOptions::default()).unwrap_err();
    assert!(error.code == ErrorCode::BadImage && error.message.contains("too unclear"), "{error}");
}
