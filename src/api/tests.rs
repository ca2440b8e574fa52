use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde_json::{Value, json};

use super::*;

fn ask(route: &str, request: Value) -> Result<Value, String> {
    let request = Request::parse(request.to_string().as_bytes())?;
    let answer = answer(Route::named(route).unwrap(), &request, None, &Solver::new())?;
    Ok(serde_json::from_slice(&answer.bytes).unwrap())
}

#[test]
fn every_answer_carries_the_warnings_of_its_reading() {
    let puzzle = "Anti-knight rules apply\n12.4.4....43..2.";
    for route in ["solve", "count", "estimate", "candidates", "check", "explain", "hint", "grade"] {
        let answer = ask(route, json!({ "puzzle": puzzle })).unwrap();
        assert!(answer["warnings"][0].as_str().unwrap().contains("knight"), "{route}");
        assert_eq!(ask(route, json!({ "puzzle": {"size": 4} })).unwrap().get("warnings"), None);
    }
}

#[test]
fn a_faulty_request_is_refused_in_its_own_language() {
    let refusal = ask("solve", json!({ "limit": 0, "lang": "es" })).unwrap_err();
    assert_eq!(
        refusal,
        "en «limit», hay el valor 0 donde debería haber un número entero mayor que 0"
    );
}

#[test]
fn a_request_can_shorten_the_hosts_time_and_never_lengthen_it() {
    let route = Route::named("count").unwrap();
    for (host, own) in [(0.01, 1e9), (1e9, 0.01)] {
        let request =
            json!({ "puzzle": "45: r1c1 r2c4 r3c7 r4c2 r5c5 r6c8 r7c3 r8c6 r9c9", "timeout": own });
        let request = Request::parse(request.to_string().as_bytes()).unwrap();
        let solver = Solver::new().timeout(std::time::Duration::from_secs_f64(host));
        assert!(answer(route, &request, None, &solver).unwrap().bytes.ends_with(b"false}"));
    }
}

#[test]
fn a_cancelled_reading_stops_and_gives_no_puzzles() {
    let (route, input) = (Route::named("read").unwrap(), "12.4.4....43..2.\n".repeat(50));
    for checks in [10, 70] {
        let asked = AtomicUsize::new(0);
        let solver = cancel_when(Solver::new(), move || asked.fetch_add(1, Relaxed) >= checks);
        let input = Input::text(input.clone().into_bytes());
        let refusal = answer(route, &Request::default(), Some(&input), &solver).err();
        assert_eq!(refusal.as_deref(), Some("the reading was cancelled"));
    }
}

#[test]
fn a_cancelled_batch_starts_no_more_puzzles() {
    let inputs: Vec<Input> = (0..100).map(|_| Input::data(br#"{"size": 4}"#.to_vec())).collect();
    let asked = AtomicUsize::new(0);
    let solver = cancel_when(Solver::new(), move || asked.fetch_add(1, Relaxed) >= 3);
    let route = Route::named("solve").unwrap();
    assert_eq!(answer_each(route, &Request::default(), &inputs, &solver).unwrap().len(), 4);
}

#[test]
fn reading_can_keep_going_and_offer_choices_in_place_of_options() {
    let puzzle = "Windoku\nsize: 9\n3: r1c1 r1c2\n\nsize: 9\n4: r1c1 r0\n\nsize: 4\n3: A1 A2";
    assert!(ask("read", json!({ "puzzle": puzzle })).unwrap_err().starts_with("line 6"));
    let answer = ask("read", json!({ "puzzle": puzzle, "keep_going": true })).unwrap();
    assert_eq!(answer["puzzles"].as_array().unwrap().len(), 2);
    assert!(answer["errors"][0].as_str().unwrap().starts_with("line 6"));
    assert_eq!(
        answer["choices"],
        json!([
            {"label": "Add the windows", "option": "rules", "value": "hyper"},
            {"label": "Read it with the letter as the column", "option": "cages", "value": "letter-column"},
        ])
    );
    assert!(!answer.to_string().contains("--"), "{answer}");
}

#[test]
fn a_position_says_whose_contradiction_it_is() {
    for (puzzle, entries, expected) in [
        ("size: 4\n3: r1c12", "12", Value::Null),
        ("size: 4\n3: r1c12", "13", "entries".into()),
        ("size: 4\n3: r1c12\n6: r1c34", "", "clues".into()),
    ] {
        let entries = format!("{entries:.<16}");
        let request = json!({ "puzzle": puzzle, "entries": entries, "selected": ["r2c1", "r2c2"] });
        assert_eq!(ask("position", request).unwrap()["contradiction"], expected);
    }
}
