//! The published puzzles with further rules. See `published_sets`.

use std::path::PathBuf;

use crate::support::*;

/// Each ISS string, with its name, its count and its solution.
fn variants() -> Vec<(String, Vec<String>)> {
    let folder = PathBuf::from(std::env::var("JAULA_SHARED").unwrap()).join("variants");
    let [strings, answers] = ["published.txt", "published.answers.tsv"]
        .map(|name| std::fs::read_to_string(folder.join(name)).unwrap());
    let answers = answers.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect());
    strings.lines().map(str::to_owned).zip(answers).collect()
}

#[test]
#[ignore = "needs the published puzzles"]
fn all_variants_give_their_answers() {
    let all = variants();
    assert_eq!(all.len(), 83);
    for (string, answer) in all {
        let solved = jaula("solve --json", string).json().remove(0);
        let solutions = solved["solutions"].as_array().unwrap();
        assert_eq!(["0", "1", "several"][solutions.len()], answer[1], "{}", answer[0]);
        assert!(
            solutions.len() != 1 || solutions[0].as_str().unwrap().eq_ignore_ascii_case(&answer[2]),
            "{}",
            answer[0]
        );
    }
}

#[test]
#[ignore = "needs the published puzzles"]
fn the_checker_accepts_the_steps_of_every_variant_as_far_as_they_go() {
    let strings: String = variants().into_iter().map(|(string, _)| string + "\n").collect();
    let ran = jaula("explain --json --verify --timeout 3", strings);
    assert!(!ran.err.contains("does not follow"), "{}", ran.err);
    let results = ran.json();
    assert_eq!(results.len(), 83);
    assert!(results.iter().any(|result| result["solved"] == true));
}
