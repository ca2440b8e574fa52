use serde_json::json;

use crate::support::*;

const SMALL: &str = r#"{"id": "six", "size": 6}"#;

fn part(shard: &str, puzzle: &str) -> String {
    jaula(&format!("count --shard {shard}"), puzzle).out
}

#[test]
fn the_empty_hypersudoku_has_its_published_count() {
    let ran = jaula("count --json --rules hyper {}", "");
    assert_eq!(ran.json(), [json!({"count": "6337174388428800", "exact": true})]);
}

#[test]
fn parts_merge_in_any_order_and_for_a_batch() {
    let batch = format!("{SMALL}\n{{\"size\": 4}}");
    let parts = ["3/3", "1/3", "2/3"].map(|shard| part(shard, &batch)).concat();
    let expected = [
        json!({"id": "six", "count": "28200960", "exact": true}),
        json!({"count": "288", "exact": true}),
    ];
    assert_eq!(jaula("merge --json", parts.clone()).json(), expected);
    assert!(jaula("merge", parts).out.starts_with("six\nExactly 28,200,960 solutions.\n"));
}

#[test]
fn merge_refuses_whatever_would_make_a_wrong_total() {
    let (first, second) = (part("1/2", SMALL), part("2/2", SMALL));
    let stopped = jaula("count --shard 2/2 --timeout 0.000000001", SMALL);
    assert_eq!(stopped.status, 3);
    for (other, cause) in [
        (String::new(), "part 2 of 2 is missing"),
        (second.repeat(2), "part 2/2 is repeated"),
        (stopped.out, "part 2/2 is partial"),
        (part("2/2", r#"{"id": "six", "size": 6, "rules": ["diagonals"]}"#), "another puzzle"),
        (part("2/3", SMALL), "another way of splitting"),
        (second.replace("\"split\":\"", "\"split\":\"0"), "another way of splitting"),
        (second[..30].to_owned(), "line 2: this is not a part"),
        (jaula("count --json", SMALL).out, "not a part"),
    ] {
        let ran = jaula("merge", first.clone() + &other);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(cause), "{cause}: {}", ran.err);
    }
    assert!(jaula("merge", "").err.contains("no parts"));
    for shard in ["0/2", "3/2", "1", "1/0", "1/10001"] {
        assert_eq!(jaula(&format!("count --shard {shard}"), SMALL).status, 2);
    }
}

#[test]
fn an_estimate_is_near_the_count_or_says_that_it_has_none() {
    let estimate = jaula("count --estimate --json --rules hyper {}", "").json().remove(0);
    let [middle, low, high] =
        ["estimate", "low", "high"].map(|key| estimate[key].as_f64().unwrap() / 6.337e15);
    assert!(0.9 < low && low < middle && middle < high && high < 1.1, "{estimate}");
    let none = json!({"estimate": 0.0, "low": 0.0, "high": 0.0, "complete": true});
    assert_eq!(jaula("count --estimate --json", "2: r1c12").json(), [none]);
    let stopped = jaula("count --estimate --json --timeout 0.000000001 {}", "");
    assert_eq!((stopped.status, &stopped.json()[0]["estimate"]), (3, &json!(null)));
}

#[test]
fn candidates_list_each_cells_digits() {
    let found = jaula("candidates --json", "size: 4\n3: r1c12\nr2c1 = 3").json().remove(0);
    assert_eq!(
        found["candidates"].as_array().unwrap()[..8],
        ["12", "12", "34", "34", "3", "4", "12", "12"]
    );
    assert!(jaula("candidates examples/killer.txt", "").out.ends_with("The solution is unique.\n"));
    assert_eq!(jaula("candidates", "2: r1c12").out, "The puzzle has no solution.\n");
    let stopped = jaula("candidates --json --timeout 0.000000001 {}", "");
    assert_eq!((stopped.status, &stopped.json()[0]["complete"]), (3, &json!(false)));
}
