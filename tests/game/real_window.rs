//! The built program in a real window, on a display of its own. `scripts/test --full` runs these under Xvfb.
//!
//! A headless game goes through the same screens beside it, to say where each control is.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use nim_night::driver::{Document, Headless, MemoryStore, WindowAbilities};

/// Longer than a double tap.
const PAUSE: Duration = Duration::from_millis(600);

struct Desktop {
    program: Child,
    window: String,
    guide: Headless,
}

fn output(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).output().unwrap_or_else(|cause| panic!("{program}: {cause}"));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let try_later = |_| {
        thread::sleep(PAUSE);
        attempt()
    };
    (0..200).find_map(try_later).unwrap_or_else(|| panic!("never saw {what}"))
}

fn window_named(name: &str) -> String {
    let search = || output("xdotool", &["search", "--onlyvisible", "--name", name]).lines().next().map(str::to_owned);
    eventually(name, search)
}

impl Desktop {
    /// `store` stands for the program's save, and `has_voice` says whether it will find a voice.
    fn start(mut program: Command, store: &MemoryStore, has_voice: bool) -> Self {
        let program = program.spawn().unwrap();
        let mut guide = Headless::with_store(&[], store.clone());
        guide.world().insert_resource(WindowAbilities { is_full_screen: Some(false), can_quit: true });
        guide.set_voice(has_voice);
        let desktop = Self { program, window: window_named("^Nim Night$"), guide };
        let colours = || output("import", &["-window", &desktop.window, "-format", "%k", "info:"]).parse::<u32>().ok();
        eventually("the title", || colours().filter(|&count| count > 1000));
        desktop.wait_for_rest();
        desktop
    }

    fn wait_for_rest(&self) {
        let mut before = String::new();
        eventually("the picture at rest", || {
            let now = output("import", &["-window", "root", "-format", "%#", "info:"]);
            (std::mem::replace(&mut before, now) == before).then_some(())
        });
    }

    fn click(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.guide.settle();
            let [x, y] = self.guide.control(key).centre().to_array().map(|it| it.round().to_string());
            self.guide.activate(key, None);
            output("xdotool", &["mousemove", "--window", &self.window, &x, &y, "sleep", "0.2", "click", "1"]);
            self.wait_for_rest();
        }
    }

    fn keys(&mut self, keys: &str) {
        self.guide.keys(keys);
        let keys = keys.replace("Enter", "Return");
        let focus = ["windowfocus", "--sync", &self.window, "key"];
        output("xdotool", &focus.into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
        self.wait_for_rest();
    }

    fn assert_shows(&self, code: &str) {
        eventually(code, || output("xdotool", &["getwindowname", &self.window]).ends_with(code).then_some(()));
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if thread::panicking() {
            output("import", &["-window", "root", concat!(env!("CARGO_TARGET_TMPDIR"), "/real-window.png")]);
        }
        let _ = self.program.kill().and_then(|()| self.program.wait());
    }
}

fn read(path: &Path) -> Option<Document> {
    Document::read(&fs::read(path).ok()?).ok()
}

/// `answer_dialog` chooses `export` in the file dialog that has that title.
fn play_save_and_carry(program: impl Fn() -> Command, save: &Path, export: &Path, answer_dialog: impl Fn(&str)) {
    let store = MemoryStore::default();
    let has_voice = cfg!(target_os = "linux") && program().get_program() != "wine";
    let mut game = Desktop::start(program(), &store, has_voice);
    game.click("choose-a-game table-classic level-human go-first object-a-1 object-a-3 take");
    game.keys("b 4 Enter");
    game.assert_shows("3-4-5 misere A2 B4");
    game.click("menu main-menu more quit");
    assert!(eventually("it quit", || game.program.try_wait().unwrap()).success());
    drop(game);

    let mut game = Desktop::start(program(), &store, has_voice);
    game.click("continue");
    game.keys("c 5 Enter");
    game.click("object-a-1 take");
    game.assert_shows("3-4-5 misere A2 B4 C5 A1");
    game.click("menu main-menu more settings saved-games export");
    answer_dialog("Save");
    let exported = eventually("the export", || read(export));
    assert!(exported.rivalries != Document::default().rivalries && Some(&exported) == read(save).as_ref());

    game.click("erase yes-erase more settings saved-games");
    assert!(read(save).is_none_or(|left| left.rivalries != exported.rivalries));
    game.click("import");
    answer_dialog("Open");
    game.wait_for_rest();
    game.guide.offer_file(fs::read(export).unwrap());
    game.keys("Enter");
    eventually("the import", || read(save).filter(|now| now.rivalries == exported.rivalries));

    let mut solver = program().arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    solver.stdin.take().unwrap().write_all("3\u{2013}4\u{2013}5 normal\r\n".as_bytes()).unwrap();
    let answer = String::from_utf8(solver.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(answer, "3-4-5 normal: the player to move wins, by taking 2 from row A.\n");
}

#[test]
#[ignore = "it needs a display: scripts/test --full takes it"]
fn on_linux_with_no_file_dialog() {
    let home = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("Zoë Müller");
    let _ = fs::remove_dir_all(&home);
    fs::create_dir_all(&home).unwrap();
    let program = || {
        let mut program = Command::new(env!("CARGO_BIN_EXE_nim-night"));
        program.env_clear().env("HOME", &home).env("PATH", &home);
        program.envs(["DISPLAY", "XAUTHORITY"].map(|name| (name, env::var_os(name).unwrap_or_default())));
        program.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-bus", env!("CARGO_TARGET_TMPDIR")));
        program
    };
    let export = home.join(format!("nim-night-{}.json", output("date", &["+%F"])));
    play_save_and_carry(program, &home.join(".local/share/nim-night/save.json"), &export, |_| {});
}

#[test]
#[ignore = "tests/windows.sh builds the program, and makes the profile"]
fn under_wine() {
    let [exe, profile] = ["NIM_NIGHT_EXE", "WINE_PROFILE"].map(|name| PathBuf::from(env::var_os(name).expect(name)));
    let program = || {
        let mut program = Command::new("wine");
        program.arg(&exe);
        program
    };
    let answer_dialog = |title: &str| {
        let dialog = window_named(&format!("^{title}"));
        let path = format!("C:\\users\\{}\\our games.json", profile.file_name().unwrap().display());
        output("xdotool", &["sleep", "2", "windowfocus", "--sync", &dialog, "key", "Home", "shift+End"]);
        output("xdotool", &["type", "--delay", "80", &path]);
        output("xdotool", &["key", "Return"]);
        eventually("the dialog close", || output("xdotool", &["getwindowname", &dialog]).is_empty().then_some(()));
    };
    let save = profile.join("AppData/Roaming/nim-night/save.json");
    play_save_and_carry(program, &save, &profile.join("our games.json"), answer_dialog);
}
