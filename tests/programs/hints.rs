use serde_json::{Value, json};

use crate::reasoning::{KILLER, assert_moves, killer_solution, replay};
use crate::support::*;

#[test]
fn a_hint_names_mistakes_and_goes_on_from_the_good_entries() {
    let solution = killer_solution();
    let wrong = if solution.ends_with('1') { '2' } else { '1' };
    let good = format!("{:.<80}", &solution[..20]);
    let hint = jaula(&format!("hint --json --entries {good}{wrong} {KILLER}"), "").json().remove(0);
    assert_eq!(hint["mistakes"], json!(["r9c9"]));
    assert_eq!(replay(&hint["steps"], &good, &solution).matches('.').count(), 60);

    let stage = |stage: u8| jaula(&format!("hint --stage {stage} {KILLER}"), "").out;
    assert!(stage(1).starts_with("Where to look") && !stage(1).contains("Technique"));
    assert!(
        stage(2).contains("Technique") && !stage(2).contains("1. ") && stage(3).contains("1. ")
    );
    assert!(jaula(&format!("hint --entries {solution} {KILLER}"), "").out.contains("complete"));
    assert_eq!(jaula(&format!("hint --entries 1234............ {KILLER}"), "").status, 2);
}

#[test]
fn a_hint_says_at_once_that_a_miscopied_puzzle_has_no_solution() {
    let miscopied = std::fs::read_to_string(KILLER).unwrap().replace("26:", "27:");
    for entries in ["", &format!("--entries {:.<81}", ""), &format!("--entries {:.<81}", "99")] {
        let ran = jaula(&format!("hint {entries}"), &*miscopied);
        assert_eq!((ran.status, &*ran.out), (1, "The puzzle has no solution.\n"));
    }
}

#[test]
fn with_several_solutions_only_an_impossible_entry_is_a_mistake() {
    let hint = jaula("hint --json --entries 43.4............", r#"{"size": 4}"#).json().remove(0);
    assert_eq!(hint["mistakes"], json!(["r1c4"]));
}

fn index_of(cell: &Value) -> usize {
    let cell: jaula::Cell = cell.as_str().unwrap().parse().unwrap();
    cell.row() * 9 + cell.column() - 10
}

/// Asks for one move after another, as a player who pencils in all that they are told.
pub fn play_by_hints(puzzle: &str) -> (String, Vec<Value>) {
    let (mut grid, mut marks) = (vec!['.'; 81], vec![String::new(); 81]);
    let mut hints = Vec::new();
    loop {
        let (entries, before) = (String::from_iter(&grid), marks.clone());
        let arguments =
            format!("hint --json --next move --entries {entries} --marks {}", marks.join(","));
        let hint = jaula(&arguments, puzzle).json().remove(0);
        assert_eq!((&hint["mistakes"], &hint["wrong_marks"]), (&json!([]), &json!([])));
        let steps = hint["steps"].as_array().unwrap();
        if steps.is_empty() {
            return (entries, hints);
        }
        assert_moves(&hint);
        for placed in steps.iter().flat_map(|step| step["place"].as_array().unwrap()) {
            grid[index_of(&placed[0])] = placed[1].to_string().parse().unwrap();
        }
        for removed in steps.iter().flat_map(|step| step["remove"].as_array().unwrap()) {
            let (kept, digit) = (&mut marks[index_of(&removed[0])], removed[1].to_string());
            let had = if kept.is_empty() { "123456789" } else { kept.as_str() };
            assert!(had.contains(&digit), "{hint}");
            *kept = had.replace(&digit, "");
        }
        assert!(marks != before || String::from_iter(&grid) != entries, "{hint}");
        hints.push(hint);
    }
}

#[test]
fn moves_alone_finish_a_killer_and_each_says_where_it_is() {
    let (grid, hints) = play_by_hints(&std::fs::read_to_string(KILLER).unwrap());
    assert_eq!(grid, killer_solution());
    for hint in hints {
        let first = &hint["moves"][0];
        assert!(
            hint["stages"]["technique"]
                .as_str()
                .unwrap()
                .contains(first["title"].as_str().unwrap())
        );
        let steps = first["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|at| &hint["steps"][at.as_u64().unwrap() as usize]);
        let shown: String = steps.map(|step| step["highlight"].to_string()).collect();
        let cells = hint["stages"]["cells"].as_array().unwrap();
        assert!(
            !cells.is_empty() && cells.iter().all(|cell| shown.contains(&cell.to_string())),
            "{hint}"
        );
    }
}

#[test]
fn wrong_marks_are_named_and_good_ones_are_used() {
    let solution = killer_solution();
    let mut marks = vec![String::new(); 81];
    marks[1] = "123456789".replace(&solution[1..2], "");
    marks[80] = solution[80..].to_owned();
    let arguments = format!("hint --marks {} {KILLER}", marks.join(","));
    let hint = jaula(&format!("{arguments} --json"), "").json().remove(0);
    assert_eq!((&hint["wrong_marks"], &hint["mistakes"]), (&json!(["r1c2"]), &json!([])));
    assert_eq!(hint["steps"].as_array().unwrap().len(), 1);
    let out = jaula(&arguments, "").out;
    assert!(
        out.starts_with("This cell's marks lack its digit: r1c2.") && !out.contains("no mistakes"),
        "{out}"
    );
}

#[test]
fn bad_marks_are_refused_with_their_place() {
    let commas = |count: usize| ",".repeat(count);
    for (marks, cause) in [
        (commas(79), "80 fields"),
        (commas(15), "16 fields, and the puzzle has 81"),
        (format!(",1x{}", commas(79)), "r1c2"),
        (format!("{}5", commas(15)), "r4c4"),
    ] {
        let ran = jaula(&format!("hint --marks {marks} {KILLER}"), "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_hidden_region_is_named_and_drawn() {
    let grid = "..7.3281.3..8..27982.97.34.2..7.9.8178.31...251.628.37.78.9..23...2.7..8..21837.4";
    let hint = jaula("hint --json --rules hyper", grid).json().remove(0);
    let place = hint["stages"]["place"].as_str().unwrap();
    assert!(place.contains("the hidden region r"), "{place}");
    let region = &hint["steps"][0]["highlight"]["houses"][0];
    assert_eq!(region.as_array().unwrap().len(), 9);
    assert!(hint["steps"][1]["highlight"]["houses"].as_array().unwrap().contains(region));
}

#[test]
fn a_hint_that_places_nothing_says_which_marks_go() {
    let arguments = format!("hint --next move --marks 1234{}", ",".repeat(15));
    let puzzle = "size: 4\n3: r1c12";
    let out = jaula(&arguments, puzzle).out;
    assert!(out.contains("For your marks: Remove 3,4 from r1c1."), "{out}");
    assert!(!jaula(&format!("{arguments} --stage 2"), puzzle).out.contains("Remove"));
}
