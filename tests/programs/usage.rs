//! Help and faults of usage, in each language.

use crate::support::{command, jaula, run};

#[test]
fn help_is_in_the_chosen_language_wherever_that_is_chosen() {
    let mut by_locale = command("solve --help");
    by_locale.env("LC_ALL", "es_MX.UTF-8");
    let spanish = run(by_locale, "").out;
    assert!(spanish.contains("Uso: jaula solve [OPCIONES] [ENTRADA]..."), "{spanish}");
    assert!(spanish.contains("[por defecto: 2]") && !spanish.contains("default"), "{spanish}");
    for arguments in ["solve -h --lang es", "--lang=ES solve --help", "help solve --lang es"] {
        let ran = jaula(arguments, "");
        assert_eq!((ran.status, &ran.out), (0, &spanish), "{arguments}");
    }
    assert!(jaula("--help", "").out.contains("Exit status: 0 done"));
    let bare = jaula("", "");
    assert!(bare.status == 2 && bare.err.contains("Commands:"), "{}", bare.err);
}

#[test]
fn a_fault_of_usage_names_its_cause_in_the_chosen_language() {
    for (arguments, english, spanish) in [
        ("explan", "did you mean explain", "querías decir explain"),
        ("solve --limt 3", "unexpected argument “--limt”", "inesperado «--limt»"),
        ("solve --limit 0", "above 0", "mayor que 0"),
        ("solve --all --limit 3", "cannot be used with", "no se puede usar con"),
        ("solve --timeout soon", "number of seconds", "número de segundos"),
        ("solve --threads 0", "from 1 to 4096", "de 1 a 4096"),
        ("solve --rules thermo", "the rule", "la regla"),
        ("convert", "needs --to <FORMAT>", "le falta --to <FORMATO>"),
        ("explain --method guess", "write full or cleanup", "escribe full o cleanup"),
        ("serve --host here", "an IP address", "una dirección IP"),
    ] {
        for (language, expected) in [("en", english), ("es", spanish)] {
            let ran = jaula(&format!("{arguments} --lang {language}"), "");
            assert!(ran.status == 2 && ran.err.contains(expected), "{arguments}: {}", ran.err);
        }
    }
}
