//! Bound books, measured in the PDF itself.

use std::sync::LazyLock;

use crate::printed::{self, Page};
use crate::support::*;

/// Three easy ones, and three hard.
static KILLERS: LazyLock<String> =
    LazyLock::new(|| jaula("generate killer --grade easy,hard --count 3 --seed 1", "").out);

fn render(arguments: &str, input: &str) -> Result<Vec<Page>, Ran> {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut command) = (folder.path().join("a.pdf"), command("render -o"));
    command.arg(&path).args(arguments.split_whitespace().map(|word| word.replace('_', " ")));
    let ran = run(command, input);
    assert_eq!(path.exists(), ran.status == 0, "{}", ran.err);
    std::fs::read(path).map(printed::pages).map_err(|_| ran)
}

/// An underscore in `arguments` is a space.
fn book(arguments: &str, input: &str) -> Vec<Page> {
    render(&format!("--book {arguments}"), input).unwrap_or_else(|ran| panic!("{}", ran.err))
}

/// Checks what a printer would, and returns the narrowest gutter in inches.
fn check_printable(pages: &[Page], size: [f32; 2], least_text: f32) -> f32 {
    assert_eq!(pages.len() % 2, 0);
    let mut gutter = f32::MAX;
    for (index, page) in pages.iter().enumerate() {
        let [left, top, right, bottom] = page.margins;
        let [inner, outer] = if index % 2 == 0 { [left, right] } else { [right, left] };
        assert!((0..2).all(|side| (page.size[side] - size[side]).abs() < 0.01), "{:?}", page.size);
        assert!(page.smallest_text >= least_text, "page {}: {}", index + 1, page.smallest_text);
        assert!(page.thinnest_line >= 0.75, "page {}: {}", index + 1, page.thinnest_line);
        assert!(outer.min(top).min(bottom) > 35.9, "page {}: {:?}", index + 1, page.margins);
        gutter = gutter.min(inner / 72.0);
    }
    assert!(gutter >= 0.375);
    gutter
}

#[test]
fn every_page_keeps_to_the_printers_limits() {
    let all = "--solutions --hints --author Some_Press --copyright ©_Some_Press";
    let title = format!("--title {}", "A_very_long_title_".repeat(8) + &"w".repeat(70));
    let hyper = jaula("generate hyper --grade easy --count 2 --seed 1", "").out;
    let mixed =
        KILLERS.clone() + &hyper + &jaula("generate greater-than --grade easy --seed 1", "").out;
    for (options, input, size, least_text) in [
        ("--paper 6x9", &*KILLERS, [432.0, 648.0], 7.0),
        ("--paper 6x9 --per-page 2 --answer-cages --lang es", &mixed, [432.0, 648.0], 7.0),
        ("--paper a5 --answers-per-page 9", &hyper, [419.53, 595.28], 7.0),
        ("--per-page 6 --answers-per-page 20", &KILLERS, [595.28, 841.89], 7.0),
        ("--paper 230x170mm", &KILLERS, [651.97, 481.89], 7.0),
        ("--paper 6x9 --large-print --lang es", &KILLERS, [432.0, 648.0], 16.0),
        ("--paper 8.5x11 --large-print", &mixed, [612.0, 792.0], 16.0),
    ] {
        check_printable(&book(&format!("{options} {all} {title}"), input), size, least_text);
    }
}

#[test]
fn the_gutter_grows_with_the_pages() {
    let small = format!("{}\n", "12.4.4....43..2.");
    let mut last = 0.0;
    for (most, least) in [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (720, 0.875)] {
        let pages = book("--paper 5x8 --per-page 1", &small.repeat(most - 10));
        let gutter = check_printable(&pages, [360.0, 576.0], 7.0);
        assert!((most - 10..=most).contains(&pages.len()), "{}", pages.len());
        assert!(gutter >= least && gutter > last + 0.1, "{most}: {gutter}");
        last = gutter;
    }
}

#[test]
fn contents_and_references_lead_to_the_right_pages() {
    let options = "--paper 6x9 --solutions --hints --first-number 101 --title T --copyright Mine";
    let pages = book(options, &KILLERS);
    assert!(pages[0].has("T") && pages[1].has("Mine") && pages[2].has("Contents"));
    let number_after = |words: &str, lead: &str| -> usize {
        let rest = words.split_once(lead).expect(lead).1;
        rest.split(' ').next().unwrap().parse().unwrap()
    };
    for name in ["How to play", "Easy", "Hard", "Hints", "Solutions"] {
        let line = pages[2].texts.iter().skip_while(|text| *text != name);
        let page: usize = line.filter_map(|text| text.parse().ok()).next().unwrap();
        assert!(page % 2 == 1 && pages[page - 1].has(name), "{name}");
    }
    let answers = jaula("solve --plain", KILLERS.as_str()).out;
    for (answer, number) in answers.lines().zip(101..) {
        let is_own =
            |page: &Page| page.has(&number.to_string()) && page.words().contains("Hint: p.");
        let index = pages.iter().position(is_own).unwrap();
        assert!(pages[index].has_dashes && pages[index].has(&(index + 1).to_string()));
        let [hints, solution] = ["Hint: p. ", "Solution: p. "]
            .map(|lead| &pages[number_after(&pages[index].words(), lead) - 1]);
        assert!(hints.words().contains(&format!("Puzzle {number} Opening")));
        let caption = format!("{answer}{number}page {}", index + 1);
        assert!(solution.texts.concat().contains(&caption) && !solution.has_dashes);
    }
}

#[test]
fn the_hints_have_the_first_move_and_a_key_move() {
    let hard = KILLERS.lines().last().unwrap();
    let words: String = book("--hints", hard).iter().map(Page::words).collect();
    let moves = |command| jaula(command, hard).json()[0]["moves"].as_array().unwrap().clone();
    let is_printed = |told: &serde_json::Value| words.contains(told["text"].as_str().unwrap());
    assert!(is_printed(&moves("hint --json")[0]));
    assert!(moves("explain --json").iter().any(|told| told["key"] == true && is_printed(told)));
}

#[test]
fn the_lesson_has_the_rules_of_its_own_book() {
    let lesson = |input: &str| {
        let pages = book("--paper 6x9", input);
        let own = pages[4..].iter().take_while(|page| !page.words().contains("Puzzle"));
        own.map(Page::words).collect::<String>()
    };
    let killer = lesson(&KILLERS);
    assert!(
        killer.contains("A worked example")
            && killer.contains("cage")
            && !killer.contains("window")
    );
    let hyper = lesson(&jaula("generate hyper --seed 1", "").out);
    assert!(hyper.contains("In window") && !hyper.contains("cage"), "{hyper}");
    let thermometer =
        lesson("size: 4\nthermometer: r1c1234\nr2c2 = 4\nr3c1 = 2\nr4c3 = 2\nr2c4 = 2\nr3c2 = 1");
    assert!(thermometer.contains("Digits rise") && thermometer.contains("example: puzzle 1"));
}

#[test]
fn mixed_grades_are_sorted_under_one_divider_each() {
    let lines: Vec<&str> = KILLERS.lines().collect();
    let contents = book("", &[3, 0, 4, 1].map(|at| lines[at]).join("\n"))[2].words();
    assert!(contents.contains("Easy puzzles 1 to 2") && contents.contains("Hard puzzles 3 to 4"));
}

#[test]
fn an_illegible_layout_is_refused_with_one_that_works() {
    for (fixed, faulty, least_text) in [
        ("--paper 6x9", "--per-page 6", 7.0),
        ("--paper 6x9", "--per-page 4 --answers-per-page 30", 7.0),
        ("--paper 6x9 --large-print", "--answers-per-page 6", 16.0),
        ("--large-print", "--paper 3x3", 16.0),
    ] {
        let ran = render(&format!("--book --solutions {fixed} {faulty}"), &KILLERS).err().unwrap();
        assert_eq!(ran.status, 2);
        let remedy = ran.err.split_once("it fits with ").expect(&ran.err).1;
        check_printable(
            &book(&format!("--solutions {fixed} {remedy}"), &KILLERS),
            [432.0, 648.0],
            least_text,
        );
    }
    for (options, cause) in [
        ("--paper 6x", "not a size of paper"),
        ("--paper 148x210", "end it in mm"),
        ("--paper nanxinf", "from 2 to 200"),
        ("--copyright Mine", "add --book"),
        ("--answers-per-page 4", "add --solutions"),
        ("--solutions --answers-per-page 0", "from 1 to 30"),
        ("--each --paper 3x3", "one picture a file"),
        ("--each --book", "one picture a file"),
    ] {
        assert!(render(options, &KILLERS).err().unwrap().err.contains(cause), "{options}");
    }
}

#[test]
fn each_puzzle_and_each_answer_gets_a_file() {
    let two: String = KILLERS.split_inclusive('\n').take(2).collect();
    let answer = jaula("solve --plain", two.as_str()).out;
    for kind in ["svg", "png", "pdf"] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = command("render --each --solutions --first-number 9 -o");
        command.arg(folder.path().join(format!("k.{kind}")));
        assert_eq!(run(command, two.as_str()).status, 0);
        assert_eq!(folder.path().read_dir().unwrap().count(), 4);
        let [_, _, puzzle, solved] = ["009", "009-answer", "010", "010-answer"]
            .map(|name| std::fs::read(folder.path().join(format!("k-{name}.{kind}"))).unwrap());
        if kind == "pdf" {
            let [puzzle, solved] = [puzzle, solved].map(|bytes| printed::pages(bytes).remove(0));
            assert!(puzzle.has_dashes && puzzle.size[0] == puzzle.size[1] && !solved.has_dashes);
            assert_eq!(solved.texts.concat(), answer.lines().nth(1).unwrap());
        }
    }
}

#[test]
fn a_file_for_each_warns_of_a_puzzle_with_several_solutions() {
    let folder = tempfile::tempdir().unwrap();
    for kind in ["svg", "pdf"] {
        let mut command = command("render --each -o");
        command.arg(folder.path().join(format!("k.{kind}")));
        let ran = run(command, "size: 4\n3: r1c12");
        assert!(ran.status == 0 && ran.err.contains("exactly one solution"), "{}", ran.err);
    }
}

#[test]
fn an_old_answer_beside_a_new_puzzle_is_pointed_out() {
    let folder = tempfile::tempdir().unwrap();
    let warnings = |options: &str, line: usize| {
        let mut command = command(&format!("render --each {options} -o"));
        command.arg(folder.path().join("k.svg"));
        run(command, KILLERS.lines().nth(line).unwrap()).err
    };
    assert_eq!(warnings("--solutions", 0) + &warnings("--solutions", 1), "");
    assert!(warnings("", 2).contains("k-001-answer.svg” is from an earlier run"));
}

#[test]
fn lettered_lines_fit_where_a_killer_does() {
    let killer = jaula("convert --to text", KILLERS.lines().next().unwrap()).out;
    let puzzle = killer + "\nrenban: r1c123\nwhisper: r5c456";
    check_printable(&book("--paper 5x8", &puzzle), [360.0, 576.0], 7.0);
    check_printable(&book("--paper 8.5x11 --large-print", &puzzle), [612.0, 792.0], 16.0);
}

#[test]
fn a_grey_page_names_no_colour() {
    let puzzle = "size: 4\nrenban: r1c1 r2c1\nwhisper: r4c34\n\
        r1c1 = 1\nr1c2 = 3\nr1c3 = 2\nr2c4 = 3\nr3c1 = 3\nr3c2 = 1\nr4c3 = 3";
    for (language, colours) in [("en", ["purple", "green"]), ("es", ["morado", "verde"])] {
        let pages = book(&format!("--hints --solutions --lang {language}"), puzzle);
        let words: String = pages.iter().map(Page::words).collect();
        assert!(words.contains("(R)") && words.contains("renban"), "{words}");
        assert!(colours.iter().all(|colour| !words.contains(colour)), "{words}");
    }
}
