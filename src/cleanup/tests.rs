use super::*;
use crate::testing::{cell, random_puzzle};
use crate::{Language, Puzzle, oracle};

fn start(text: &str) -> Position {
    Position::start(&text.parse::<Puzzle>().unwrap()).unwrap()
}

fn outline(cage: &OpenCage) -> String {
    let placements = cage.combinations().iter().flat_map(Combination::placements);
    let digits = |placement: Vec<u8>| placement.iter().map(u8::to_string).collect::<String>();
    format!("{:?}: {}", cage.sum(), placements.map(digits).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_written_cell_leaves_its_cage_and_its_digit_leaves_its_houses() {
    let mut position = start("8: r1c123\n5: r1c45");
    assert_eq!(
        outline(&position.cages()[0]),
        "Some(8): 125 152 215 251 512 521 134 143 314 341 413 431"
    );
    position.write(cell("r1c2"), 1);
    assert_eq!(outline(&position.cages()[1]), "Some(5): 23 32");
    assert!(position.is_impossible(), "{{23}} then takes a digit from both {{25}} and {{34}}");

    let mut position = start("8: r1c123\n5: r2c45");
    position.write(cell("r1c2"), 1);
    assert_eq!(outline(&position.cages()[0]), "Some(7): 25 52 34 43");
}

#[test]
fn single_combinations_clean_house_after_house() {
    // The 1 leaves {23} in row 1, then {14} in box 2, then {29} or {56} or {38} in row 2.
    let mut position = start("5: r1c45\n5: r2c56\n11: r2c89");
    let write = position.write(cell("r1c1"), 1).unwrap();
    assert_eq!(outline(&position.cages()[2]), "Some(11): 29 92 38 83 56 65");
    let last =
        write.single_combinations.iter().find(|single| single.removed.contains(&(cell("r2c8"), 4)));
    assert!(last.unwrap().text(Language::English).contains("row 2"));
}

#[test]
fn an_iteration_sees_only_its_snapshot() {
    let mut position = start("9: r1c1\n16: r1c2 r2c2\n3: r1c9");
    assert!(position.iterate().iter().all(|write| write.cause == Cause::OneCellCage));
    assert!(position.is_impossible(), "r1c1 = 9 leaves the 16 nothing");

    let mut position = start("9: r1c1\n16: r1c5 r2c5");
    let cells = |writes: Vec<Write>| {
        writes.iter().map(|write| format!("{}={}", write.cell, write.digit)).collect::<Vec<_>>()
    };
    assert_eq!(cells(position.iterate()), ["r1c1=9"]);
    assert_eq!(cells(position.iterate()), ["r1c5=7", "r2c5=9"]);
    assert!(position.iterate().is_empty() && !position.is_finished() && !position.is_impossible());
}

#[test]
fn the_rule_of_45_gives_innies_and_outies() {
    let innie = start("20: r1c1234\n18: r1c5678").iterate().remove(0);
    assert_eq!((innie.cell, innie.digit, innie.cause), (cell("r1c9"), 7, Cause::RuleOf45));
    assert!(innie.text(Language::English).contains("20+18 = 38"));
    let outie = start("20: r1c1234\n29: r1c56789 r2c9").iterate().remove(0);
    assert_eq!((outie.cell, outie.digit), (cell("r2c9"), 4));
}

#[test]
fn a_cell_gets_the_reason_of_the_smallest_zone() {
    // Row 1 gives r1c4 as its innie, and only rows 2 to 4 give r2c4.
    let cages = "size: 4\n5: r12c4\n7: r1c123\n10: r2c12 r3c12\n8: r23c3 r3c4\n10: r4c1234";
    let write = start(cages).iterate().into_iter().find(|write| write.cell == cell("r2c4"));
    let text = write.unwrap().text(Language::English);
    assert!(text.starts_with("Row 1 totals 10"), "{text}");
}

#[test]
fn it_never_strays_from_the_solutions() {
    let mut finished = 0;
    for seed in 0..300 {
        let puzzle = random_puzzle(seed);
        let (solutions, mut position) =
            (oracle::solutions(&puzzle), Position::start(&puzzle).unwrap());
        while !position.iterate().is_empty() {}
        for solution in &solutions {
            assert!(!position.is_impossible(), "seed {seed}");
            assert!(
                position.grid().filled().all(|(cell, digit)| solution.get(cell) == Some(digit)),
                "seed {seed}"
            );
        }
        if position.is_finished() {
            assert_eq!(solutions, [*position.grid()], "seed {seed}");
            finished += 1;
        }
    }
    assert!(finished > 50);
}

#[test]
fn too_many_placements_are_refused() {
    let puzzle: Puzzle = "45: r1c123456789\n".repeat(100).parse().unwrap();
    assert!(Position::start(&puzzle).unwrap_err().to_string().contains("20 million"));
}
