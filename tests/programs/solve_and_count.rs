use serde_json::json;

use crate::support::*;

const SMALL: &str = r#"{"id": 7, "size": 4}"#;

#[test]
fn a_line_solves_once_its_rule_is_given() {
    let unique = json!({"solutions": [HANDOUT_SOLUTION], "complete": true});
    for input in [HANDOUT.to_owned(), assignment_file(HANDOUT)] {
        assert_eq!(
            jaula("solve --json --rules windoku", input).json(),
            std::slice::from_ref(&unique)
        );
    }
    assert_eq!(jaula(&format!("solve --json --rules hyper {HANDOUT}"), "").json(), [unique]);
    let classic = jaula("solve --json", HANDOUT);
    assert_eq!((classic.status, &classic.json()[0]["complete"]), (0, &json!(false)));
}

#[test]
fn people_get_a_picture_and_a_plain_verdict() {
    let killer = jaula("solve examples/killer.txt", "");
    assert!(killer.out.contains('╏') && killer.out.ends_with("The solution is unique.\n"));
    let hyper = jaula("solve --lang es examples/hyper.txt --rules hyper", "");
    assert!(hyper.out.contains('░') && hyper.out.ends_with("La solución es única.\n"));
    assert!(jaula("solve", SMALL).out.ends_with("not unique: there are at least 2.\n"));
    assert!(jaula("solve --all", SMALL).out.ends_with("there are exactly 288.\n"));
    assert!(jaula("solve --limit 1", SMALL).out.contains("there may be others"));
}

#[test]
fn the_locale_picks_the_language() {
    let mut spanish = command("count");
    spanish.env("LC_ALL", "es_MX.UTF-8");
    assert_eq!(run(spanish, SMALL).out, "7\nExactamente 288 soluciones.\n");
}

#[test]
fn no_solution_falls_short_for_solve_and_is_an_answer_for_count() {
    let solved = jaula("solve --json", "18: r1c1 r1c2");
    assert_eq!(
        (solved.status, solved.json()),
        (1, vec![json!({"solutions": [], "complete": true})])
    );
    let counted = jaula("count --json", "18: r1c1 r1c2");
    assert_eq!((counted.status, counted.json()), (0, vec![json!({"count": "0", "exact": true})]));
}

#[test]
fn limits_are_marked_as_inexact() {
    assert_eq!(
        jaula("count --json", SMALL).json(),
        [json!({"id": 7, "count": "288", "exact": true})]
    );
    let limited = jaula("count --json --limit 100", SMALL);
    assert_eq!(
        (limited.status, limited.json()),
        (0, vec![json!({"id": 7, "count": "100", "exact": false})])
    );
    let many = jaula("solve --json --limit 25000", "{}").json().remove(0);
    assert_eq!(
        (many["solutions"].as_array().unwrap().len(), &many["complete"]),
        (25000, &json!(false))
    );
}

#[test]
fn plain_output_is_digits_alone_on_every_path() {
    for path in jaula::VectorPath::available() {
        let ran = jaula(&format!("solve --all --plain --vector {path}"), SMALL);
        let lines: std::collections::BTreeSet<&str> = ran.out.lines().collect();
        assert_eq!((lines.len(), ran.out.len(), ran.err.as_str()), (288, 288 * 17, ""));
    }
}

#[test]
fn wrong_usage_is_refused_by_name() {
    for (arguments, named) in [
        ("solve --rules thermo", "thermo"),
        ("solve --vector neon9", "neon9"),
        ("solve --threads 0", "--threads"),
        ("solve --timeout nan", "--timeout"),
        ("solve --limit 0", "--limit"),
        ("solve --all --limit 3", "--limit"),
        ("count missing.json", "missing.json: there is no such file"),
        ("count examples", "examples: "),
    ] {
        let ran = jaula(arguments, SMALL);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
        assert!(ran.err.contains(named), "{arguments}: {}", ran.err);
    }
    assert!(jaula("solve --rules hyper", "size: 6\n3: r1c12").err.contains("9×9"));
}

#[test]
fn a_title_cannot_drive_the_terminal() {
    let ran = jaula("count", r#"{"id": "\u001b[2Jx", "size": 4} {"\u001b[2J": 1}"#);
    assert!(ran.out.contains("[2Jx") && ran.err.contains("[2J"));
    assert!(!(ran.out + &ran.err).contains('\u{1b}'));
}
