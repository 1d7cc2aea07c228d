//! Speech through a real speech-dispatcher, whose one voice writes down what it is given.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use nim_night::driver::Headless;

use crate::{assert_shows, has, tap_all};

const FOLDER: &str = "SPEECH_TEST_FOLDER";
/// It speaks German until it is cut off.
const VOICE: &str = r#"
GenericExecuteSynth "printf '%s\\n' \'$LANGUAGE $DATA\' >> $HOME/heard; echo $$ > $HOME/speaker; sleep 120"
GenericDelimiters "|"
GenericMaxChunkLength 2000
GenericLanguage "de" "de" "utf-8"
AddVoice "de" "FEMALE1" "writer"
"#;

#[track_caller]
fn eventually(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        thread::sleep(Duration::from_millis(50));
    }
}

/// The environment tells the game where its speech service is, so `test` goes on in a process of its own.
fn passes_with(test: &str, environment: &[(&str, &Path)]) -> bool {
    let mut inner = Command::new(env::current_exe().unwrap());
    let output = inner.args(["--exact", &format!("speech_dispatcher::{test}")]).envs(environment.to_vec()).output();
    let report = String::from_utf8(output.unwrap().stdout).unwrap();
    print!("{report}");
    report.contains("1 passed")
}

#[test]
fn it_speaks_is_cut_off_and_knows_which_languages_have_a_voice() {
    if let Some(folder) = env::var_os(FOLDER) {
        return play_aloud(&PathBuf::from(folder));
    }
    let folder = env::temp_dir().join(format!("nim-night-speech-{}", std::process::id()));
    let socket = folder.join("socket");
    let voice = folder.join("voice.conf");
    fs::create_dir_all(&folder).unwrap();
    fs::write(&voice, VOICE.replace("$HOME", folder.to_str().unwrap())).unwrap();
    fs::write(folder.join(".libao"), "default_driver=null\n").unwrap();
    let settings = format!("AudioOutputMethod \"libao\"\nAddModule \"writer\" \"sd_generic\" {voice:?}\n");
    fs::write(folder.join("speechd.conf"), settings).unwrap();
    let home = [("HOME", &*folder), ("XDG_RUNTIME_DIR", &folder)];
    let mut service = Command::new("speech-dispatcher");
    service.args(["--run-single", "--timeout=0", "--communication-method=unix_socket", "--socket-path"]).arg(&socket);
    service.arg("--config-dir").arg(&folder).envs(home).stdout(Stdio::null()).stderr(Stdio::null());
    let mut service = service.spawn().expect("speech-dispatcher is installed, as scripts/test does");
    eventually(|| socket.exists());

    let address = PathBuf::from(format!("unix_socket:{}", socket.display()));
    let test = "it_speaks_is_cut_off_and_knows_which_languages_have_a_voice";
    let has_passed = passes_with(test, &[home[0], home[1], (FOLDER, &folder), ("SPEECHD_ADDRESS", &address)]);
    // Asked kindly, it ends its voice too.
    Command::new("sh").args(["-c", &format!("kill {}", service.id())]).status().unwrap();
    service.wait().unwrap();
    fs::remove_dir_all(folder).unwrap();
    assert!(has_passed);
}

fn play_aloud(folder: &Path) {
    let read = |name| fs::read_to_string(folder.join(name)).unwrap_or_default().trim().to_owned();
    let is_speaking = |process: &str| fs::read(format!("/proc/{process}/cmdline")).is_ok_and(|it| !it.is_empty());
    let mut game = Headless::with_real_voice(&[("game", "3-4-5"), ("opponent", "human"), ("lang", "de")]);
    game.tap("read-aloud");
    eventually(|| {
        game.frames(1);
        !read("speaker").is_empty()
    });
    let first = read("speaker");
    let heard = read("heard");
    assert!(heard.starts_with("de ") && heard.contains("Münze") && is_speaking(&first), "{heard}");

    game.tap("read-aloud");
    eventually(|| !is_speaking(&first) && read("speaker") != first && is_speaking(&read("speaker")));
    game.keys("m");
    game.frames(2);
    eventually(|| !is_speaking(&read("speaker")));

    tap_all(&mut game, &["menu", "settings", "language", "language-en", "done"]);
    assert_shows(&mut game, "no voice for English");
}

#[test]
fn with_no_speech_service_the_game_plays_and_says_so() {
    if env::var_os(FOLDER).is_none() {
        let nowhere = Path::new("/nonexistent");
        let test = "with_no_speech_service_the_game_plays_and_says_so";
        return assert!(passes_with(test, &[(FOLDER, nowhere), ("PATH", nowhere)]));
    }
    let mut game = Headless::with_real_voice(&[("game", "3-4-5"), ("opponent", "human")]);
    game.keys("a 1 Enter");
    game.settle();
    // It has not looked yet, or it would know.
    tap_all(&mut game, &["read-aloud"]);
    eventually(|| {
        game.frames(1);
        game.notice_is_a_problem() == Some(true)
    });
    assert!(game.code().ends_with("A1") && !has(&mut game, "read-aloud"));
    tap_all(&mut game, &["menu", "settings"]);
    assert_shows(&mut game, "no voice for English");
}
