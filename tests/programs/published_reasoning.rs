//! Explanations, hints and grades of the published puzzles. See `published_sets`.

use serde_json::Value;

use crate::hints::play_by_hints;
use crate::published_sets::{Set, all_sets, set};
use crate::reasoning::{assert_moves, replay, words_in_moves};
use crate::support::*;

/// Explains a set with the checker on, replays each explanation, and returns them.
fn explain(set: &Set, options: &str) -> Vec<Value> {
    let ran = jaula(&format!("explain --json {options}"), &*set.text);
    let results = ran.json();
    assert_eq!(results.len(), set.answers.len());
    let has_faulty = set.answers.iter().any(|answer| answer.count != 1);
    assert!(ran.err.lines().all(|line| has_faulty && line.contains("jaula check")), "{}", ran.err);
    for ((result, answer), line) in results.iter().zip(&set.answers).zip(set.text.lines()) {
        assert_moves(result);
        if answer.count == 1 {
            let givens = line.parse::<jaula::Puzzle>().unwrap().givens().to_string();
            let grid = replay(&result["steps"], &givens, &answer.solution);
            assert_eq!(result["solved"], grid == answer.solution, "{}", answer.id);
        } else {
            assert_eq!(
                result["outcome"],
                if answer.count == 0 { "none" } else { "several" },
                "{}",
                answer.id
            );
        }
    }
    results
}

fn median(numbers: impl Iterator<Item = usize>) -> usize {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    numbers[numbers.len() / 2]
}

fn list<'v>(value: &'v Value, key: &str) -> &'v [Value] {
    value[key].as_array().map_or(&[], Vec::as_slice)
}

/// How many trials there are among `steps` and inside them, and how deep they go.
fn trials(steps: &[Value]) -> (usize, usize) {
    let inner =
        steps.iter().map(|step| list(step, "chain")).filter(|chain| !chain.is_empty()).map(trials);
    inner.fold((0, 0), |(count, depth), inner| (count + 1 + inner.0, depth.max(1 + inner.1)))
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn explanations_are_sound_everywhere_and_short_where_people_solve() {
    for set in all_sets() {
        // These take hundreds of thousands of steps.
        let is_bred = ["killer-extreme", "killer-hardest"].contains(&&*set.name);
        let results = explain(&set, if is_bred { "--verify --timeout 2" } else { "--verify" });
        let each = |measure: fn(&Value) -> usize| results.iter().map(measure);
        let solved: usize = each(|result| usize::from(result["solved"] == true)).sum();
        let (counts, depths) =
            (each(|it| trials(list(it, "steps")).0), each(|it| trials(list(it, "steps")).1));
        let with_trials = counts.clone().filter(|&count| count > 0).count();
        let idle = median(each(|it| {
            list(it, "steps").iter().filter(|step| list(step, "place").is_empty()).count()
        }));
        let (moves, words) =
            (median(each(|it| list(it, "moves").len())), median(each(words_in_moves)));
        println!(
            "{}: {solved} of {} solved, {with_trials} with trials (median {}, most {}; depth {}, most {}); \
             median {idle} steps that place nothing, {moves} moves, {words} words",
            set.name,
            results.len(),
            median(counts.clone()),
            counts.max().unwrap(),
            median(depths.clone()),
            depths.max().unwrap(),
        );
        let most = match &*set.name {
            "killer-daily" => [0, 12, 20, 600],
            "killer-assassins" => [0, 60, 35, 1500],
            "hyper-graded" => [0, 12, 20, 600],
            "killer-tarek" | "killer-unusual" | "classic-hard" => [usize::MAX; 4],
            _ => continue,
        };
        assert_eq!(solved, results.len());
        assert!(
            [with_trials, idle, moves, words].iter().zip(most).all(|(&found, most)| found <= most)
        );
    }
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn hints_alone_finish_every_assassin() {
    let (set, mut words) = (set("killer-assassins"), Vec::new());
    for (line, answer) in set.text.lines().zip(&set.answers) {
        let (grid, hints) = play_by_hints(line);
        assert_eq!(grid, answer.solution);
        assert!(hints.iter().all(|hint| trials(list(hint, "steps")).0 == 0), "{}", answer.id);
        words.extend(hints.iter().map(words_in_moves));
    }
    let (count, words) = (words.len(), median(words.into_iter()));
    println!("{count} hints, with a median of {words} words");
    assert!(words <= 80);
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn the_cleanup_method_finishes_four_hundred_dailies() {
    let results = explain(&set("killer-daily"), "--method cleanup");
    let count =
        |outcome: &str| results.iter().filter(|result| result["outcome"] == outcome).count();
    println!("the clean-up method finishes {}", count("solved"));
    assert!(count("solved") >= 400 && count("solved") + count("stuck") == 1000);
}

/// Ranks from 0, with ties sharing their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        values.iter().map(|other| f64::from(1 + value.total_cmp(other) as i8) / 2.0).sum::<f64>()
            - 0.5
    };
    values.iter().map(rank).collect()
}

#[test]
#[ignore = "needs JAULA_SHARED"]
fn scores_follow_the_publishers_grades() {
    for (name, least) in [("killer-daily", 0.6), ("hyper-graded", 0.9)] {
        let set = set(name);
        let scores: Vec<f64> = jaula("grade --json", &*set.text)
            .json()
            .iter()
            .map(|result| result["score"].as_f64().unwrap())
            .collect();
        let grades: Vec<f64> =
            set.answers.iter().map(|answer| answer.grade.parse().unwrap()).collect();
        let (a, b, mean) = (ranks(&scores), ranks(&grades), (scores.len() - 1) as f64 / 2.0);
        let moment = |a: &[f64], b: &[f64]| {
            a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>()
        };
        let spearman = moment(&a, &b) / (moment(&a, &a) * moment(&b, &b)).sqrt();
        println!("{name}: Spearman {spearman:.3}");
        assert!(spearman >= least);
    }
}
