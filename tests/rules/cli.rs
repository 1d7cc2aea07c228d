use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(arguments: &[&str]) -> Child {
    start_on_system_in("C", arguments)
}

fn start_on_system_in(language: &str, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nim-night"));
    command.env("LANGUAGE", language).env("LC_ALL", language);
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn solve_prints_the_promised_json() {
    for (code, json) in [
        (
            "3-4-5 normal",
            r#"{"code":"3-4-5 normal","piles":[3,4,5],"nim_sum":2,"over":false,"mover_wins":true,"winning_moves":["A2"]}"#,
        ),
        (
            "21 game a3 a1",
            r#"{"code":"21 max3 misere A3 A1","piles":[17],"nim_sum":1,"over":false,"mover_wins":false,"winning_moves":[]}"#,
        ),
        ("2 A2", r#"{"code":"2 misere A2","piles":[0],"nim_sum":0,"over":true,"mover_wins":null,"winning_moves":[]}"#),
    ] {
        assert_eq!(run(&["solve", "--json", code], b""), (0, format!("{json}\n"), String::new()));
    }
}

#[test]
fn solve_speaks_in_sentences_and_takes_a_code_without_quotes() {
    let (_, sentence, _) = run(&["solve", "1", "3", "3", "normal"], b"");
    assert_eq!(
        sentence,
        "1-3-3 normal: the player to move wins, by taking 1 from row A, or 1 from row B, or 1 from row C.\n"
    );
    assert!(run(&["solve", "marienbad"], b"").1.contains("loses"));
    assert!(run(&["solve", "1 A1"], b"").1.ends_with("took the last object lost.\n"));
}

#[test]
fn solve_answers_the_good_lines_and_numbers_the_bad_ones() {
    let mut input = "\u{feff}# tables\r\n3-4-5\r\n\r\n3-3 B4\r\n1-1 # a note\r2-2\n".as_bytes().to_vec();
    input.extend(b"3 mis\xe8re\n");
    input.extend("1 ".repeat(500_000).bytes());
    input.extend(b"\nclassic normal");
    let (status, answers, complaints) = run(&["solve"], &input);
    let codes: Vec<&str> = answers.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(codes, ["3-4-5 misere", "1-1 misere", "2-2 misere", "3-4-5 normal"]);
    let expected = [
        "line 4: move 1: row B has only 3 left",
        "line 7: this is not UTF-8 text; save the file as UTF-8",
        "line 8: a code can be at most 64 KiB long",
    ];
    assert_eq!((status, complaints.lines().collect::<Vec<_>>()), (2, expected.to_vec()));
}

#[test]
fn solve_ends_quietly_when_its_reader_leaves() {
    let mut child = start(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"3-4-5\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    // Another test's child may hold the pipe for a moment, so keep writing until ours has gone.
    while input.write_all(b"3-4-5\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn bad_arguments_name_their_cause() {
    for (arguments, cause) in [
        (&["3-3 B4"][..], "row B has only 3 left"),
        (&["41"], "at most 40"),
        (&["--opponent", "genius"], "“genius”; choose from beginner, casual, clever, expert, perfect, human"),
        (&["--first=me"], "you, opponent, flip"),
        (&["--objects", "cards"], "coins, matchsticks, pebbles, counters"),
        (&["--seed", "-1"], "whole number"),
        (&["--seed"], "--seed needs a value"),
        (&["--json"], "no option --json"),
        (&["solve", "--json=yes"], "takes no value"),
        (&["solve", "1-3-5-7 E1"], "there is no row E"),
    ] {
        let (status, output, complaint) = run(arguments, b"");
        assert!(status == 2 && output.is_empty() && complaint.contains(cause), "{arguments:?}: {status} {complaint}");
    }
    assert!(run(&["--help"], b"").1.contains("\n  --opponent beginner|"));
}

#[test]
#[cfg(all(feature = "game", target_os = "linux"))]
fn with_no_display_it_points_to_the_browser_build() {
    let (status, _, complaint) = run(&["3-4-5", "--data-dir", env!("CARGO_TARGET_TMPDIR")], b"");
    assert_eq!(status, 1);
    assert!(
        complaint.contains("no display") && complaint.contains("browser") && !complaint.contains("panic"),
        "{complaint}"
    );
}

#[test]
fn sheet_writes_html_to_standard_output_or_a_file_and_names_what_is_wrong() {
    let (status, html, _) = run(&["sheet", "answers", "--seed", "7", "--hard"], b"");
    assert!(status == 0 && html.starts_with("<!doctype html>") && html.contains("Answer key 7 · Hard"), "{html}");
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/answers.html");
    assert_eq!(run(&["sheet", "--hard", "-o", file, "--seed=7", "answers"], b""), (0, String::new(), String::new()));
    assert_eq!(std::fs::read_to_string(file).unwrap(), html);

    for (arguments, expected, cause) in [
        (&["sheet"][..], 2, "rules, worksheet, answers or plan"),
        (&["sheet", "poster"], 2, "sheet cannot be “poster”"),
        (&["sheet", "rules", "--seed", "-1"], 2, "seed cannot be"),
        (&["sheet", "rules", "-o", env!("CARGO_TARGET_TMPDIR")], 1, "cannot write to"),
        (&["--lesson", "99"], 2, &format!("choose from 1 to {}", nim_night::driver::Lesson::count())),
    ] {
        let (status, _, message) = run(arguments, b"");
        assert!(status == expected && message.contains(cause), "{arguments:?}: {message}");
    }
}

#[test]
fn daily_prints_one_code_or_the_cause() {
    let code = include_str!("../daily-2027.txt").lines().next().unwrap().trim_start_matches("2027-01-01 ");
    for date in [&["daily", "2027-01-01"][..], &["daily", "2027", "1", "1"]] {
        assert_eq!(run(date, b""), (0, format!("{code}\n"), String::new()));
    }
    let riddle = include_str!("../riddles-2027.txt").lines().next().unwrap().trim_start_matches("2027-01-01 ");
    for date in
        [&["daily", "--riddle", "2027-01-01"][..], &["daily", "1.1.2027", "--riddle"], &["daily", "--riddle=2027-1-1"]]
    {
        assert_eq!(run(date, b""), (0, format!("{riddle}\n"), String::new()));
    }
    let (status, today, _) = run(&["daily"], b"");
    assert_eq!((status, run(&["solve", &today], b"").0), (0, 0));
    for (arguments, cause) in [(["daily", "2027-02-30"], "has 28 days"), (["--daily", "1/2/2027"], "ambiguous")] {
        let (status, printed, complaint) = run(&arguments, b"");
        assert!(status == 2 && printed.is_empty() && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn solve_answers_the_cousins_with_the_same_fields() {
    let (status, out, error) = run(&["solve", "--json"], b"10-15 wythoff\n20 fibonacci a2\n3-4-5 kayles\n3 wythoff\n");
    assert_eq!((status, error.trim()), (2, "line 4: Wythoff’s game has 2 rows, not 1"));
    assert_eq!(
        out.lines().collect::<Vec<_>>(),
        [
            r#"{"code":"10-15 wythoff normal","piles":[10,15],"nim_sum":null,"over":false,"mover_wins":true,"winning_moves":["A1","B9","AB2"]}"#,
            r#"{"code":"20 fibonacci normal A2","piles":[18],"nim_sum":null,"over":false,"mover_wins":false,"winning_moves":[]}"#,
            r#"{"code":"3-4-5 kayles normal","piles":[3,4,5],"nim_sum":6,"over":false,"mover_wins":true,"winning_moves":["C1@2","C1@4"]}"#,
        ]
    );
    let largest = format!("{}-999 kayles", ["1000"; 25].join("-"));
    let (status, out, _) = run(&["solve", &largest], b"");
    assert_eq!((status, out.matches(" at place ").count()), (0, crate::game(&largest).start().winning_moves().len()));
    assert!(run(&["sheet", "answers", "--game", "Kayles"], b"").1.contains("<h1>Kayles · Answer key 1"));
}

#[test]
fn lang_words_sheets_answers_and_errors_and_leaves_codes_and_json_alone() {
    assert!(run(&["sheet", "rules", "--lang", "ja"], b"").1.contains("<html lang=\"ja\">"));
    assert!(run(&["sheet", "--lang=pt_br", "rules"], b"").1.contains("<html lang=\"pt-BR\">"));
    assert!(run(&["--lang", "fr", "sheet", "rules"], b"").1.contains("<html lang=\"fr\">"));
    for command in [&["solve", "--json", "3-4-5"][..], &["daily", "2027-01-01"]] {
        assert_eq!(run(&[command, &["--lang", "ru"]].concat(), b""), run(command, b""));
    }
    let is_russian = |text: &str| text.contains(|letter| ('а'..='я').contains(&letter));
    assert!(is_russian(&run(&["solve", "3-4-5", "--lang", "ru"], b"").1));
    assert!(is_russian(&run(&["--first", "nobody", "--lang", "ru"], b"").2));
    assert!(is_russian(&run(&["--help", "--lang", "ru"], b"").1));

    for arguments in [&["--lang", "klingon"][..], &["sheet", "rules", "--lang", "klingon"]] {
        let (status, output, problem) = run(arguments, b"");
        assert_eq!((status, output.as_str()), (2, ""));
        let tags: Vec<&str> = nim_night::driver::Locale::all().iter().map(|locale| locale.tag).collect();
        assert!(problem.contains(&format!("“klingon”; choose from {}", tags.join(", "))), "{problem}");
    }
    assert!(run(&["--lang"], b"").2.contains("--lang needs a value"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_sheet_follows_the_system_but_what_scripts_read_does_not() {
    let output = |language, arguments| {
        String::from_utf8(start_on_system_in(language, arguments).wait_with_output().unwrap().stdout).unwrap()
    };
    assert!(output("de_AT.UTF-8", &["sheet", "rules"]).contains("<html lang=\"de\">"));
    assert!(output("nl:fr_BE", &["sheet", "rules"]).contains("<html lang=\"fr\">"));
    assert!(output("zh_CN.UTF-8", &["sheet", "rules"]).contains("<html lang=\"en\">"));
    assert_eq!(output("de_AT.UTF-8", &["solve", "3-4-5"]), output("C", &["solve", "3-4-5"]));
}
