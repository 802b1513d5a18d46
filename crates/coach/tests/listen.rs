//! `new --listen`, with a client that stands in for Competitive Companion.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::process::Stdio;

use runner::workspace::cargo;
use serde_json::{Value, json};

use crate::common::{Run, Scratch};

fn problem() -> Value {
    json!({
        "name": "D. 1-2-K Game",
        "group": "Codeforces",
        "url": "https://codeforces.com/problemset/problem/1194/D",
        "interactive": false,
        "memoryLimit": 256,
        "timeLimit": 2000,
        "tests": [{ "input": "3\n", "output": "first\n" }, { "input": "4\n", "output": "second\n" }],
    })
}

fn with(field: &str, value: Value) -> String {
    let mut problem = problem();
    problem[field] = value;
    post(&problem.to_string())
}

fn post(body: &str) -> String {
    format!("POST / HTTP/1.1\r\nHost: localhost\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

/// Runs `new NAME --listen` on a free port, and sends it each request on a connection of its own.
fn listen(scratch: &Scratch, name: &str, requests: &[&str]) -> Run {
    let mut command = scratch.command(&["new", name, "--listen", "--port=0"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut printed, mut stdout) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    printed.read_line(&mut stdout).unwrap();
    let port =
        stdout.strip_prefix("Listening on 127.0.0.1:").and_then(|rest| rest.split('.').next());
    let port: u16 = port.expect(&stdout).parse().unwrap();
    for request in requests {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
        // A request that is refused may be cut off.
        let _ =
            stream.write_all(request.as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write));
        let _ = stream.read_to_end(&mut Vec::new());
    }
    printed.read_to_string(&mut stdout).unwrap();
    let output = child.wait_with_output().unwrap();
    Run { code: output.status.code(), stdout, stderr: String::from_utf8(output.stderr).unwrap() }
}

#[test]
fn a_problem_becomes_a_crate_with_its_address_limits_and_samples() {
    let scratch = Scratch::sharing_the_build();
    let requests = ["", "GET / HTTP/1.1\r\n\r\n", &post(&problem().to_string())];
    listen(&scratch, "mine", &requests).exits(0).prints("the 2 samples");
    let settings = "1194/D\"\ntime-limit-ms = 2000\nmemory-limit-kb = 262144\n";
    assert!(scratch.read("crates/problems/mine/Cargo.toml").contains(settings));
    assert_eq!(scratch.read("testcases/mine/sample-2.out"), "second\n");
    scratch.coach(&["list"]).prints("D. 1-2-K Game");
    scratch.coach(&["test"]).exits(0).prints("passed: 1 problem, 2 cases");
}

#[test]
fn what_is_sent_stays_text_and_replaces_nothing() {
    let scratch = Scratch::new();
    scratch.write("testcases/mine/sample.ans", "mine");
    let text = "../博弈\" \\ {name} {settings} {title} */ ''' #";
    let mut sent = problem();
    sent["name"] = json!(format!("{text}\n[lib]\u{7f}"));
    sent["url"] = json!(text);
    listen(&scratch, "mine", &[&post(&sent.to_string())]).exits(0);
    let packages = cargo::metadata(&scratch.root).unwrap().packages;
    let made = packages.iter().find(|package| package.name == "mine").unwrap();
    assert_eq!(made.description, Some(format!("{text} [lib] ")));
    assert_eq!(made.metadata["problem"]["url"], text);
    let stored = ["sample.ans", "sample-2.in", "sample-3.in"];
    assert_eq!(
        stored.map(|file| scratch.read(&format!("testcases/mine/{file}"))),
        ["mine", "3\n", "4\n"]
    );
}

#[test]
fn what_cannot_be_used_gets_one_line_and_leaves_nothing() {
    let scratch = Scratch::new();
    let entries = |folder| fs::read_dir(scratch.root.join(folder)).unwrap().count();
    let before = [".", "crates/problems"].map(entries);
    let whole = post(&problem().to_string());
    let refusals = [
        (with("interactive", json!(true)), "the problem is interactive"),
        (with("name", json!("x".repeat(16 << 20))), "the limit is 16 MiB"),
        (with("tests", json!("a\nb".repeat(1000))), "no problem from Competitive Companion"),
        (post("{}"), "missing field `name`"),
        (post("not JSON"), "no problem from Competitive Companion"),
        (whole[..whole.len() - 1].to_owned(), "the request stopped before"),
        ("POST / HTTP/1.1\r\n\r\n{}".to_owned(), "no valid Content-Length"),
        ("POST \0\r\n\r\n".to_owned(), "no valid Content-Length"),
    ];
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let in_use = scratch.coach(&["new", "mine", "--listen", "--port", &port]);
    let runs =
        refusals.map(|(request, cause)| listen(&scratch, "mine", &[&request]).complains(cause));
    for run in runs.into_iter().chain([in_use.complains("cannot listen on port")]) {
        assert!(run.stderr.lines().count() == 1 && run.stderr.len() < 250, "{run}");
        run.exits(1);
    }
    assert_eq!([".", "crates/problems"].map(entries), before);
    // A name that cannot be used is refused before the wait.
    scratch.coach(&["new", "fn", "--listen", "--port=0"]).exits(2).complains("Rust reserves");
}
