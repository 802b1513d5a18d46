//! `next` and `check --watch`: one step at a time, and in a pseudo-terminal.

use std::fs;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::common::{Scratch, have, installed};
use crate::start::two_lessons;

const ESCAPE: &str = "\u{1B}";
const FIRST: &str = "my-lessons/01-bash-game.rs";

#[test]
fn with_no_terminal_it_makes_the_file_or_checks_it() {
    let scratch = two_lessons();
    scratch.coach(&["next"]).exits(2).complains("--lang");
    scratch
        .coach(&["next", "--lang", "rs"])
        .exits(0)
        .prints("Lesson 1: ")
        .prints("learn bash-game");
    assert_eq!(scratch.read(FIRST), scratch.read("stub.rs"));
    scratch.write(FIRST, "mine");
    scratch.coach(&["next"]).exits(1).prints("CE ");
    assert_eq!(scratch.read(FIRST), "mine");
    if have("g++") {
        scratch.write("my-lessons/01-bash-game.cpp", "int main() { return 0 }");
        let refused = scratch.coach(&["next", "--lang", "cpp"]).exits(1).prints("CE ");
        assert!(!refused.stdout.contains("unrecognized"), "{refused}");
    }

    scratch.write("progress.txt", "bash-game\n");
    scratch.coach(&["next", "--lang", "rs"]).exits(0).prints("Lesson 2: ").prints("02-hdu1846.rs");
    scratch.coach(&["next", "--lang", "py"]).exits(0).prints("02-hdu1846.py");
    scratch.write("progress.txt", "bash-game\nhdu1846\n");
    let practice = Vec::from_iter(course::practice().iter().map(|each| each.name()));
    let task = format!("Practice: fill in the marked function of my-lessons/{}.py", practice[0]);
    scratch.coach(&["next"]).exits(0).prints(&task);
    scratch.write("progress.txt", format!("bash-game\nhdu1846\n{}", practice.join("\n")));
    scratch.coach(&["next"]).exits(0).prints("You have passed every problem.");
}

/// Lessons 1 to 5, without their testcases.
fn five_lessons() -> Scratch {
    let scratch = Scratch::new();
    for name in ["bash-game", "hdu1846", "alex-bob", "hdu2188", "hdu2149"] {
        scratch.copy(&format!("crates/problems/{name}"));
    }
    scratch
}

#[test]
fn it_goes_to_a_named_lesson_and_on_from_there_and_then_back_to_those_that_were_skipped() {
    let scratch = five_lessons();
    scratch.coach(&["next", "4", "--lang", "py"]).exits(0).prints("Lesson 4: ");
    scratch.write("progress.txt", "bash-game\nhdu2188\n");
    // A look back at lesson 1 does not lose the place.
    scratch.coach(&["next", "bash"]).exits(0).prints("Lesson 1: ").prints("next bash-game` again");
    scratch.coach(&["next"]).exits(0).prints("Lesson 5: ");
    let practice = course::practice().iter().map(|each| format!("{}\n", each.name()));
    scratch.write("progress.txt", String::from_iter(practice) + "bash-game hdu2188 hdu2149");
    scratch.coach(&["next"]).exits(0).prints("Lesson 2: ");

    scratch.coach(&["next", "26"]).exits(2).complains("no problem has the number 26");
    // A lesson's number comes before the same number in a user's crate.
    scratch.problem("g3", "fn main() {}", "");
    scratch.coach(&["next", "3"]).exits(0).prints("Lesson 3: ");
    scratch.problem("mine", "fn main() {}", "");
    scratch.coach(&["next", "mine"]).exits(2).complains("check mine --watch");
}

#[test]
fn a_file_in_place_of_the_name_is_explained() {
    installed(&["check", "lesson1.cpp"])
        .exits(2)
        .complains("name is missing: coach check NAME lesson1.cpp");
    installed(&["check", "nim", "absent.py", "--watch"])
        .exits(1)
        .complains("cannot read absent.py");
}

/// `coach`, on a terminal of 24 rows.
struct Terminal {
    script: Child,
    output: Receiver<Vec<u8>>,
    unread: String,
}

impl Terminal {
    fn start(scratch: &Scratch, arguments: &str) -> Option<Self> {
        Self::shell(scratch, &format!(r#""$COACH" {arguments}; echo "exit $?"; stty -a"#))
    }

    fn shell(scratch: &Scratch, commands: &str) -> Option<Self> {
        (cfg!(target_os = "linux") && have("script")).then_some(())?;
        let line = format!("stty rows 24 cols 80; {commands}");
        let mut command = Command::new("env");
        // Tests that run in the background would pass on that Ctrl-C is to be ignored.
        command.args([
            "--default-signal",
            "script",
            "--quiet",
            "--flush",
            "--command",
            &line,
            "/dev/null",
        ]);
        command
            .env("COACH", env!("CARGO_BIN_EXE_coach"))
            .env("NO_COLOR", "1")
            .env("SHELL", "/bin/sh");
        scratch.enter(&mut command);
        let mut script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdout, (sender, output)) = (script.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = stdout.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Some(Self { script, output, unread: String::new() })
    }

    /// Gives what came before the text. The wait ends only so that a fault cannot hang the tests.
    #[track_caller]
    fn shows(&mut self, text: &str) -> String {
        while !self.unread.contains(text) {
            let bytes = self.output.recv_timeout(Duration::from_secs(120));
            let bytes = bytes.unwrap_or_else(|_| panic!("expected {text:?}, got {}", self.unread));
            self.unread += &String::from_utf8_lossy(&bytes);
        }
        let end = self.unread.find(text).unwrap() + text.len();
        self.unread.drain(..end).collect()
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.script.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.script.kill();
        let _ = self.script.wait();
    }
}

fn save_by_renaming(scratch: &Scratch, file: &str, text: &str) {
    scratch.write(&format!("{file}.new"), text);
    fs::rename(scratch.root.join(format!("{file}.new")), scratch.root.join(file)).unwrap();
}

#[test]
fn on_a_terminal_it_checks_each_save_and_answers_keys() {
    let scratch = two_lessons();
    scratch.copy("crates/problems/README.md");
    let Some(mut terminal) = Terminal::start(&scratch, "next") else { return };
    assert!(terminal.shows("Press space").contains("Winning and losing positions"));
    terminal.press(ESCAPE).shows("Which language");
    let page = terminal.press("r").shows("Press space");
    assert!(page.contains("1. Bash game") && page.lines().count() <= 25, "{page}");
    terminal.press(" ").shows("Press space");
    terminal.press(ESCAPE).shows("q quit");

    let right = scratch.read("mine.rs");
    save_by_renaming(&scratch, FIRST, &right.replace("+ 1", "+ 2"));
    assert!(terminal.shows("q quit").contains("WA  wrong answer"));
    terminal.press("g").shows("2 stones  oo");
    terminal.press("quit\n").shows("q quit");
    terminal.press("t").shows("the player to move loses");
    terminal.shows("q quit");
    assert!(terminal.press("h").shows("q quit").contains("Hint 1: With takes of 1 to 3"));
    assert!(terminal.press("h").shows("q quit").contains("Hint 2: With takes of 1 to `k`"));
    save_by_renaming(&scratch, FIRST, "fn main() {");
    terminal.shows("q quit");
    assert!(terminal.press("h").shows("q quit").contains("The check stopped"));

    fs::remove_file(scratch.root.join(FIRST)).unwrap();
    terminal.shows("is gone");
    save_by_renaming(&scratch, FIRST, &right);
    terminal.shows("AC  no mistake");
    terminal.shows("q quit");
    assert_eq!(scratch.read("progress.txt"), "bash-game\n");
    // An editor may save the same text again while the lesson is read.
    terminal.press("l").shows("Press space");
    save_by_renaming(&scratch, FIRST, &right);
    terminal.press(ESCAPE).shows("q quit");
    thread::sleep(Duration::from_millis(500));
    assert!(!terminal.press("n").shows("2. Brave Game").contains("Checking"));
    terminal.shows("Press space");
    terminal.press("q").shows("exit 0");
    terminal.shows(" icanon");
    assert_eq!(scratch.read(FIRST), right);
    assert!(
        !scratch.root.join("my-lessons/02-hdu1846.rs").exists(),
        "lesson 2 is still to be read"
    );
}

#[test]
fn only_a_pass_of_lesson_1_offers_to_skip_the_same_game() {
    let scratch = five_lessons();
    for (progress, is_offered) in [("", false), ("bash-game", true)] {
        let _ = fs::remove_dir_all(scratch.root.join("my-lessons"));
        scratch.write("progress.txt", progress);
        let Some(mut terminal) = Terminal::start(&scratch, "next 1 --lang py") else { return };
        terminal.shows("Press space");
        let screen = terminal.press(ESCAPE).shows("q quit");
        assert_eq!(screen.contains("until lesson 4. Press s"), is_offered, "{screen}");
        let title = if is_offered { "4. Choosing Volunteers" } else { "2. Brave Game" };
        assert!(terminal.press("sn").shows("Press space").contains(title));
    }
}

#[test]
fn check_can_watch_any_file() {
    let scratch = two_lessons();
    let Some(mut terminal) = Terminal::start(&scratch, "check 1 stub.rs --watch --seconds=0")
    else {
        return;
    };
    assert!(terminal.shows("to stop").contains("WA "));
    scratch.write("stub.rs", "fn main() {");
    assert!(terminal.shows("to stop").contains("CE "));
    terminal.press("q").shows("exit 1");
}

#[test]
fn a_save_is_seen_after_the_folder_is_made_again() {
    let scratch = Scratch::new();
    scratch.write("mine/a.rs", "first_slip");
    let watch = r#"cd mine; "$COACH" check nim-game a.rs --watch"#;
    // No crate is needed outside a checkout.
    fs::remove_file(scratch.root.join("Cargo.toml")).unwrap();
    let Some(mut terminal) = Terminal::shell(&scratch, watch) else { return };
    assert!(terminal.shows("to stop").contains("first_slip"));
    fs::remove_dir_all(scratch.root.join("mine")).unwrap();
    scratch.write("mine/a.rs", "second_slip");
    terminal.shows("second_slip");
}

/// Starts `check --watch` as a job of a shell that never mends the terminal, and gives its id.
fn watching_job(scratch: &Scratch, afterwards: &str) -> Option<(Terminal, String)> {
    fs::remove_file(scratch.root.join("Cargo.toml")).unwrap();
    scratch.write("a.rs", "slip");
    let job = r#"sh -c 'echo "$$ started"; exec "$COACH" check nim-game a.rs --watch'"#;
    let commands = format!(
        r#"set -m; trap : INT; found=$(stty -g)
        report() {{ echo "exit $?"; [ "$(stty -g)" = "$found" ] && echo "as found"; echo end; }}
        {job}; report; {afterwards}"#
    );
    let mut terminal = Terminal::shell(scratch, &commands)?;
    let id = terminal.shows(" started").split(' ').next().unwrap().to_owned();
    terminal.shows("to stop");
    // The prompt is printed just before the wait for a key starts.
    thread::sleep(Duration::from_millis(100));
    Some((terminal, id))
}

#[test]
fn the_terminal_is_as_it_was_found_after_a_signal() {
    for (signal, code) in [("-TERM", 143), ("-INT", 130), ("-HUP", 129)] {
        let Some((mut terminal, id)) = watching_job(&Scratch::new(), "") else { return };
        assert!(Command::new("kill").args([signal, &id]).status().unwrap().success());
        let report = terminal.shows("end");
        assert!(report.contains(&format!("exit {code}\r\nas found")), "{signal}: {report}");
    }
}

#[test]
fn ctrl_z_suspends_a_watch_and_ctrl_c_ends_it() {
    let scratch = Scratch::new();
    let Some((mut terminal, _)) = watching_job(&scratch, "fg; report") else { return };
    terminal.press("\u{1A}").shows("exit 148\r\nas found");
    scratch.write("a.rs", "second_slip");
    assert!(terminal.shows("to stop").contains("second_slip"));
    terminal.press("\u{3}").shows("exit 130\r\nas found");
}

#[test]
fn ctrl_c_during_a_check_leaves_no_program_running() {
    let scratch = Scratch::new();
    let Some((mut terminal, _)) = watching_job(&scratch, "read -r line") else { return };
    let pipe = scratch.root.join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let outlives = format!(
        r#"fn main() {{
            let mut pipe = std::fs::File::create({pipe:?}).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(2500));
            std::io::Write::write_all(&mut pipe, b"still running").unwrap();
        }}"#
    );
    scratch.write("a.rs", outlives);
    // Opening waits until the program runs, and reading until it has ended.
    let opened = fs::File::open(&pipe).unwrap();
    terminal.press("\u{3}").shows("exit 130\r\nas found");
    assert_eq!(std::io::read_to_string(opened).unwrap(), "");
}
