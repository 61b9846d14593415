//! Peak memory per cell, from text in to route out. This file has one test, so that nothing else allocates meanwhile.

use mazelab::{
    Algorithm, GenerateOptions, Layout, Options, Puzzle, SearchSpace, generate, solve_rescue, solve_treasure,
};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
fn a_solve_takes_8_bytes_a_cell_or_96_past_doors_and_a_log_24() {
    let sized = GenerateOptions::default().size(501, 501);
    let kinds = [sized, sized.puzzle(Puzzle::Rescue).friends(3), sized.doors(3)];
    let mut texts: Vec<String> = Layout::ALL
        .iter()
        .flat_map(|&layout| kinds.map(|kind| generate(&kind.layout(layout)).unwrap().text()))
        .collect();
    texts.push(generate(&sized.layout(Layout::Scatter).loops(1.0)).unwrap().text());
    let logged = |algorithm| Options::default().algorithm(algorithm).space(SearchSpace::Cells).log(true);
    let (keyed, plain): (Vec<&String>, _) = texts.iter().partition(|text| text.contains('A'));
    let (all, best) = (Vec::from_iter(&texts), Options::default());
    let [bfs, dfs] = [Algorithm::Bfs, Algorithm::Dfs].map(logged);
    for (options, texts, limit) in [(best, &plain, 8.0), (best, &keyed, 96.0), (bfs, &all, 24.0), (dfs, &all, 24.0)] {
        let mut worst: f64 = 0.0;
        for text in texts {
            HEAP.reset_peak_usage();
            let before = HEAP.current_usage();
            let solution =
                if text.contains('S') { solve_treasure(text, &options) } else { solve_rescue(text, &options) };
            assert!(solution.unwrap().solved);
            worst = worst.max((HEAP.peak_usage() - before) as f64 / (501.0 * 501.0));
        }
        println!("peak bytes a cell, limit {limit}: {worst:.1}");
        assert!(worst <= limit, "{worst} bytes a cell with {options:?}");
    }
}
