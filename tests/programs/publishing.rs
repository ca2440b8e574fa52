use std::fs;
use std::path::Path;

use crate::support::*;

const KILLER: &str = include_str!("../../examples/killer.txt");

fn write_to(arguments: &str, path: &Path, input: &str) -> Ran {
    let mut command = command(arguments);
    command.arg("-o").arg(path);
    run(command, input)
}

#[test]
fn generate_reports_a_seed_that_makes_the_same_puzzles() {
    let first = jaula("generate hyper-killer --grade easy --count 3", "");
    let seed = first.err.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    let again = jaula(
        &format!("generate hyper-killer --grade easy --count 3 --threads 1 --seed {seed}"),
        "",
    );
    assert_eq!((again.status, &again.out, again.err.as_str()), (0, &first.out, ""));
    let grades = jaula("grade --json", first.out).json();
    assert!(grades.len() == 3 && grades.iter().all(|json| json["grade"] == "easy"), "seed {seed}");

    let refused = jaula("generate hyper --side 6 --seed 1", "");
    assert_eq!((refused.status, refused.out.as_str()), (2, ""));
    assert_eq!(jaula("generate killer --grade extreme --seed 1 --timeout 0.000001", "").status, 3);
}

#[test]
fn several_grades_come_in_their_order() {
    let made = jaula("generate killer --grade hard,easy --count 2 --seed 1", "").out;
    let grades = jaula("grade --json", made.as_str()).json();
    assert!(grades.iter().map(|json| &json["grade"]).eq(["hard", "hard", "easy", "easy"]));
    assert!(made.ends_with(&jaula("generate killer --grade easy --count 2 --seed 1", "").out));
}

#[test]
fn the_extension_picks_the_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")] {
        let path = folder.path().join(name);
        assert_eq!(write_to("render --solutions", &path, KILLER).status, 0);
        assert!(fs::read(path).unwrap().starts_with(start), "{name}");
    }
    assert!(
        write_to("render", &folder.path().join("a.gif"), KILLER).err.contains(".svg, .png or .pdf")
    );
    assert!(
        write_to("render", &folder.path().join("no/a.pdf"), KILLER)
            .err
            .contains("folder does not exist")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[test]
fn a_title_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = format!("id: \"<script>a & \\\"ñ\\\"\\u0007\"\n{KILLER}");
    for (arguments, name) in [("render", "a.svg"), ("explain", "a.html")] {
        let path = folder.path().join(name);
        assert_eq!(write_to(arguments, &path, &puzzle).status, 0);
        let text = fs::read_to_string(path).unwrap();
        assert!(
            text.contains("&lt;script&gt;a &amp; &quot;ñ&quot;") && text.contains("data:font/ttf"),
            "{name}"
        );
        assert!(!text.contains("<script") && !text.contains('\u{7}'), "{name}");
    }
}

#[test]
fn a_walkthrough_has_a_picture_for_each_move_and_unfolds_its_steps() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.html");
    for method in ["full", "cleanup"] {
        let ran = write_to(&format!("explain --json --method {method}"), &path, KILLER);
        let [steps, moves] =
            ["steps", "moves"].map(|key| ran.json()[0][key].as_array().unwrap().len());
        let page = fs::read_to_string(&path).unwrap();
        assert!(steps > 0 && page.len() < 2_000_000 && !page.contains("http"));
        assert_eq!(page.matches("role=\"img\"").count(), moves + 2);
        assert_eq!(page.matches("<li id=\"step-").count(), steps);
    }
}

#[test]
fn a_failure_leaves_the_older_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("{HANDOUT}\n");
    for (arguments, name, input) in [
        ("render", "a.pdf", format!("{line}123.\n{line}")),
        ("render", "a.svg", line.repeat(2)),
        ("render", "a.png", "3: r1c12\n".repeat(5)),
        ("explain", "a.html", line.repeat(2)),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, "older").unwrap();
        assert_eq!(write_to(arguments, &path, &input).status, 2, "{name}");
        assert_eq!(fs::read_to_string(path).unwrap(), "older");
    }
}

#[test]
fn a_partial_walkthrough_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, hurried) = (folder.path().join("a.html"), "explain --timeout 0.000000001");
    assert_eq!(write_to(hurried, &path, KILLER).status, 3);
    assert!(fs::read_to_string(&path).unwrap().contains("partial"));
    fs::write(&path, "older").unwrap();
    assert!(write_to(hurried, &path, KILLER).err.contains("left as it was"));
    assert_eq!(fs::read_to_string(path).unwrap(), "older");
}

#[test]
fn a_book_cut_short_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.pdf");
    fs::write(&path, "older").unwrap();
    let ran = write_to("render --solutions --timeout 0.000000001", &path, KILLER);
    assert!(ran.status == 3 && ran.err.contains("left as it was"), "{}", ran.err);
    assert_eq!(fs::read_to_string(path).unwrap(), "older");
}

#[test]
fn one_seed_gives_each_request_answers_of_its_own() {
    let requests = ["--grade easy", "--grade medium", "--symmetry mirror", "--largest-cage 4", ""];
    let made = requests
        .map(|request| jaula(&format!("generate killer --seed 7 --count 4 {request}"), "").out);
    let answers = jaula("solve --plain", made.concat()).out;
    assert_eq!(answers.lines().collect::<std::collections::HashSet<_>>().len(), 20);
}

#[test]
fn a_book_warns_of_a_repeated_puzzle_or_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.pdf");
    let (first, easier) = (HANDOUT, format!("9{}", &HANDOUT[1..]));
    let ran = write_to("render --rules hyper", &path, &format!("{first}\n{easier}\n{first}\n"));
    assert_eq!(ran.status, 0);
    assert!(
        ran.err.contains("a puzzle is repeated: in the input, 3 is the same as 1"),
        "{}",
        ran.err
    );
    assert!(
        ran.err.contains("an answer is repeated: in the input, 2 is the same as 1"),
        "{}",
        ran.err
    );
    assert_eq!(write_to("render --rules hyper", &path, first).err, "");
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_even_to_a_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.svg");
    std::os::unix::fs::symlink("target.svg", &link).unwrap();
    assert_eq!(write_to("render", &link, KILLER).status, 0);
    assert!(link.is_symlink() && folder.path().join("target.svg").is_file());
}

#[test]
fn one_of_several_solutions_is_never_printed_as_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let (plain, answered) = (folder.path().join("a.svg"), folder.path().join("b.svg"));
    write_to("render", &plain, HANDOUT);
    let ran = write_to("render --solutions", &answered, HANDOUT);
    assert!(ran.status == 1 && ran.err.contains("not have exactly one solution"));
    assert_eq!(fs::read(plain).unwrap(), fs::read(answered).unwrap());
}
