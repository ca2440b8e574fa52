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
fn most_variants_are_explained_with_no_trial() {
    let is_small = |(_, answer): &(String, Vec<String>)| answer[1] == "1" && answer[2].len() <= 81;
    let strings: String =
        variants().into_iter().filter(is_small).map(|(string, _)| string + "\n").collect();
    let ran = jaula("explain --json --verify --timeout 8", strings);
    assert!(!ran.err.contains("does not follow"), "{}", ran.err);
    let is_plain = |result: &&serde_json::Value| {
        result["solved"] == true
            && result["steps"]
                .as_array()
                .unwrap()
                .iter()
                .all(|step| step["technique"] != "contradiction")
    };
    let count = ran.json().iter().filter(is_plain).count();
    println!("{count} variants are explained with no trial");
    assert!(count >= 45, "{count}");
}
