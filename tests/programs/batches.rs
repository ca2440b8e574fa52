use serde_json::json;

use crate::support::*;

#[test]
fn results_keep_input_order_whatever_each_costs() {
    let puzzle = |id: usize| match id % 500 {
        3 => json!({"id": id, "givens": "123456456123........................"}),
        _ => json!({"id": id, "rules": ["hyper"], "givens": HANDOUT}),
    };
    let input: String = (0..3000).map(|id| format!("{}\n", puzzle(id))).collect();
    let alone = jaula("count --json --threads 1", input.clone());
    let ids: Vec<_> = alone.json().iter().map(|result| result["id"].as_u64().unwrap()).collect();
    assert_eq!(ids, (0..3000).collect::<Vec<_>>());
    assert!(jaula("count --json --threads 5", input).out == alone.out);
}

#[test]
fn long_streams_in_one_batch_do_not_mix() {
    let input = r#"{"givens": "123456.............................."} {"givens": "654321.............................."}"#;
    let ran = jaula("solve --all --plain --threads 4", input);
    let lines: Vec<&str> = ran.out.lines().collect();
    let (first, second) = lines.split_at(28_200_960 / 720);
    assert!(first.iter().all(|line| line.starts_with("123456")));
    assert!(second.iter().all(|line| line.starts_with("654321")) && second.len() == first.len());
}

#[test]
fn a_bad_puzzle_keeps_its_place_and_the_rest_still_run() {
    let input = "{\"size\": 4}\n{\"id\": \"b\", \"thermo\": []}\n{\"size\": \n{\"size\": 4}\n";
    let ran = jaula("count --json", input);
    let results = ran.json();
    assert_eq!((ran.status, results.len()), (2, 4));
    assert_eq!((&results[0]["count"], &results[3]["count"]), (&json!("288"), &json!("288")));
    assert_eq!(results[1]["id"], "b");
    assert!(results[1]["error"].as_str().unwrap().contains("thermo") && ran.err.contains("thermo"));
    assert!(results[2]["error"].as_str().unwrap().starts_with("line 3"));
}
