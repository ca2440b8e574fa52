//! The NEON back end, through the library alone, so that it builds quickly for an emulator.
#![cfg(target_arch = "aarch64")]
#![allow(
    dead_code,
    unused_imports,
    unused_macros,
    reason = "it takes two modules from the library"
)]

#[path = "../src/random.rs"]
mod random;
#[path = "../src/search/vector/mod.rs"]
mod vector;

use std::ops::ControlFlow;
use std::path::PathBuf;

use jaula::{Kind, Puzzle, Recipe, Solver, VectorPath};

#[test]
fn the_fastest_path_is_neon() {
    assert_eq!(VectorPath::default().to_string(), "neon");
}

#[test]
fn it_searches_the_same_tree_as_the_portable_path() {
    let (neon, portable) = (Solver::new(), Solver::new().vector_path("portable".parse().unwrap()));
    let mut guesses = 0;
    let compare = |whole: Puzzle| {
        // With cages gone, the search is long enough for the thorough plan.
        let mut draft = Puzzle::builder(9);
        whole.cages()[12..].iter().for_each(|cage| _ = draft.cage(cage.sum(), cage.cells()));
        let puzzle = draft.build().unwrap();
        let found = neon.solve(&puzzle, 300);
        assert_eq!(found, portable.solve(&puzzle, 300));
        guesses += found.guesses;
        ControlFlow::Continue(())
    };
    neon.generate(&Recipe::new(Kind::Killer), 1, 20, compare).unwrap();
    assert!(guesses > 2000, "{guesses}");
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn it_gives_every_published_answer() {
    let folder = PathBuf::from(std::env::var_os("JAULA_SHARED").unwrap()).join("puzzles");
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let (solver, mut checked) = (Solver::new(), 0);
    for set in files.filter(|file| file.extension().is_some_and(|ending| ending == "jsonl")) {
        let [puzzles, answers] = ["jsonl", "answers.tsv"]
            .map(|ending| std::fs::read_to_string(set.with_extension(ending)).unwrap());
        for (line, answer) in puzzles.lines().zip(answers.lines().skip(1)) {
            let (puzzle, fields) = (line.parse().unwrap(), Vec::from_iter(answer.split('\t')));
            if fields[1] == "1" {
                let grids = solver.solve(&puzzle, 2).grids;
                assert_eq!(Vec::from_iter(grids.iter().map(|grid| grid.to_string())), fields[2..3]);
            } else {
                assert_eq!(solver.count(&puzzle).exact(), fields[1].parse().ok(), "{}", fields[0]);
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}
