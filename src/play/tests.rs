use super::*;
use crate::oracle;
use crate::random::Random;
use crate::testing::{cells, random_puzzle};

#[test]
fn all_that_it_shows_is_true_of_every_solution() {
    let mut sums = 0;
    for seed in 0..150 {
        let (puzzle, mut random) = (random_puzzle(seed), Random::new(seed, 9));
        let position = Position::new(&puzzle, None);
        let candidates = position.candidates();
        let selections: Vec<CellSet> = (0..10)
            .map(|_| random.shuffled(puzzle.size().cells()).into_iter().take(2).collect())
            .collect();
        let known: Vec<_> = selections
            .into_iter()
            .filter_map(|cells| Some((cells, position.known_sum(cells).transpose()?)))
            .collect();
        for solution in oracle::solutions(&puzzle).iter().take(20) {
            let digits = |cells: CellSet| cells.iter().filter_map(|cell| solution.get(cell));
            assert!(
                position.clashes().is_empty() && Position::new(&puzzle, Some(solution)).is_solved()
            );
            assert!(solution.filled().all(|(cell, digit)| puzzle.givens.get(cell).is_some()
                || candidates[cell.index()].contains(digit)));
            assert!(puzzle.cages().iter().all(|cage| {
                position
                    .combinations(cage)
                    .contains(&digits(cage.cells).map(DigitSet::of).collect())
            }));
            assert!(
                known.iter().all(|&(cells, sum)| Ok(digits(cells).map(u32::from).sum()) == sum),
                "seed {seed}"
            );
            sums += known.len();
        }
    }
    assert!(sums > 300, "{sums}");
}

#[test]
fn it_sees_clashes_combinations_and_the_rule_of_45() {
    let puzzle: Puzzle = "10: r1c12\n20: r1c345\nr2c1 = 1".parse().unwrap();
    let at =
        |entries: &str| Position::new(&puzzle, Some(&format!("{entries:.<81}").parse().unwrap()));
    assert_eq!(at("").known_sum(cells("r1c6 r1c7 r1c8 r1c9")), Ok(Some(15)));
    assert_eq!(at(".....3").known_sum(cells("r1c7 r1c8 r1c9")), Ok(Some(12)));
    assert_eq!(at("").known_sum(cells("r1c7 r1c8 r1c9")), Ok(None));
    assert_eq!(at("23").known_sum(cells("r5c1 r5c2")), Err(Contradiction));
    assert_eq!(at(".....89").known_sum(cells("r1c8 r1c9")), Err(Contradiction));
    assert_eq!(format!("{:?}", at("........3").combinations(&puzzle.cages()[0])), "[{28}, {46}]");
    assert_eq!(at("1").clashes(), cells("r1c1 r2c1"));
    assert_eq!(at("23").clashes(), cells("r1c1 r1c2"));
}
