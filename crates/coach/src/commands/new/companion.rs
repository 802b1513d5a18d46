//! Takes one problem from Competitive Companion, the browser extension. It sends JSON in an HTTP POST.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::ops::RangeInclusive;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use runner::judges;
use runner::program::Limits;
use runner::terminal;
use serde::Deserialize;
use serde_json::Value;

const LONGEST_HEAD: u64 = 1 << 16;
const LONGEST_BODY: usize = 16 << 20;
const MOST_SAMPLES: usize = 1000;
/// A browser may open a connection that it never uses.
const PATIENCE: Duration = Duration::from_secs(3);
/// A limit outside these was misread from the page, or is in another unit.
const LIKELY_MS: RangeInclusive<f64> = 50.0..=600_000.0;
const LIKELY_MB: RangeInclusive<f64> = 4.0..=16_384.0;
const JAVAS_LIMITS: &str = "from HDU the extension sends Java's limits, so at most the usual ones are \
                            set. If the page's figures for \"Others\" differ, put those in Cargo.toml";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a problem")]
pub struct Sent {
    pub name: String,
    pub url: String,
    /// In milliseconds. This and the next three may be anything, and the samples are still kept.
    #[serde(default)]
    time_limit: Value,
    /// In megabytes.
    #[serde(default)]
    memory_limit: Value,
    #[serde(default)]
    input: Value,
    #[serde(default)]
    output: Value,
    pub tests: Vec<Sample>,
    interactive: Option<bool>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Sent {
    /// The page's limits, or the `usual` ones where those cannot be trusted, and notes for the user.
    pub fn conditions(&self, usual: Limits) -> (Limits, Vec<String>) {
        let (mut limits, mut notes) = (usual, Vec::new());
        let Limits { time_ms, memory_kb, .. } = usual;
        match self.time_limit.as_f64().filter(|ms| LIKELY_MS.contains(ms)) {
            Some(ms) => limits.time_ms = ms as u64,
            None => {
                notes.push(format!("no likely time limit came, so the usual {time_ms} ms is set"))
            }
        }
        match self.memory_limit.as_f64().filter(|mb| LIKELY_MB.contains(mb)) {
            Some(mb) => limits.memory_kb = (mb * 1024.0) as u64,
            None => notes
                .push(format!("no likely memory limit came, so the usual {memory_kb} KB is set")),
        }
        // These pages of HDU's say "2000/1000 MS (Java/Others)", and the first figure is sent.
        // Halving it is not safe: some say "5000/1000".
        let is_hdu = judges::at(&self.url).is_some_and(|judge| judge.name == "HDU");
        if is_hdu && self.url.contains("showproblem.php") {
            limits.time_ms = limits.time_ms.min(time_ms);
            limits.memory_kb = limits.memory_kb.min(memory_kb);
            notes.push(JAVAS_LIMITS.to_owned());
        }
        for (stream, verb) in [(&self.input, "read"), (&self.output, "write")] {
            if let Some(file) = stream["fileName"].as_str().or(stream["pattern"].as_str()) {
                let file = file.escape_debug();
                notes
                    .push(format!("before you submit, make your program {verb} the file `{file}`"));
            }
        }
        (limits, notes)
    }
}

/// A browser may take `localhost` for either of the loopback addresses.
fn listen(port: u16) -> io::Result<Vec<TcpListener>> {
    let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, ipv4.local_addr()?.port())) {
        Ok(ipv6) => Ok(vec![ipv4, ipv6]),
        // The samples might go to whoever has it.
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        // Not every machine has IPv6.
        Err(_) => Ok(vec![ipv4]),
    }
}

pub fn receive(port: u16) -> Result<Sent> {
    let listeners = listen(port)
        .with_context(|| format!("cannot listen on port {port} (`--port N` picks another)"))?;
    terminal::print(format_args!(
        "Listening on {}. On the problem's page, click Competitive Companion.\n",
        listeners[0].local_addr()?
    ))?;
    let (sender, connections) = mpsc::sync_channel(0);
    for listener in listeners {
        let sender = sender.clone();
        thread::spawn(move || while sender.send(listener.accept()).is_ok() {});
    }
    loop {
        let (mut stream, _) = connections.recv()?.context("cannot take a connection")?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let sent = read_post(&stream).and_then(|body| body.as_deref().map(parse).transpose());
        let status = match sent {
            Ok(Some(_)) => "200 OK",
            Ok(None) => "405 Method Not Allowed",
            Err(_) => "400 Bad Request",
        };
        // The extension does not wait for the answer.
        let _ =
            write!(stream, "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        if let Some(sent) = sent.context("nothing was made")? {
            return Ok(sent);
        }
    }
}

/// The body of a POST, or `None` if the connection brings anything else.
fn read_post(stream: &TcpStream) -> Result<Option<Vec<u8>>> {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    let mut limited = reader.by_ref().take(LONGEST_HEAD);
    while !head.ends_with("\r\n\r\n") && limited.read_line(&mut head).unwrap_or(0) > 0 {}
    if !head.starts_with("POST ") {
        return Ok(None);
    }
    let head = head.to_lowercase();
    let header = head.lines().find_map(|line| line.strip_prefix("content-length:"));
    let length = header.and_then(|value| value.trim().parse().ok());
    let length: usize = length.context("the request has no valid Content-Length")?;
    ensure!(length <= LONGEST_BODY, "the problem has {length} bytes, and the limit is 16 MiB");
    let mut body = vec![0; length];
    if reader.read_exact(&mut body).is_err() {
        bail!("the request stopped before the {length} bytes that it announced");
    }
    Ok(Some(body))
}

fn parse(body: &[u8]) -> Result<Sent> {
    let sent: Sent = match serde_json::from_slice(body) {
        Ok(sent) => sent,
        // The error may quote a whole string of the body.
        Err(error) => bail!(
            "what was sent is no problem from Competitive Companion: {}",
            console::truncate_str(&error.to_string(), 100, "...")
        ),
    };
    ensure!(
        sent.interactive != Some(true),
        "the problem is interactive, and only those with a fixed input can be tested here"
    );
    ensure!(sent.tests.len() <= MOST_SAMPLES, "the problem has more than {MOST_SAMPLES} samples");
    Ok(sent)
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv6Addr, TcpListener};

    use runner::program::Limits;
    use serde_json::{Value, json};

    use super::{Sent, listen, parse};

    fn sent(mut problem: Value) -> Sent {
        problem["name"] = json!("Game");
        problem["tests"] = json!([{ "input": "3\n", "output": "first\n" }]);
        parse(problem.to_string().as_bytes()).unwrap()
    }

    /// The time, the memory in MB and the notes, where 1000 ms and 32 MB are usual.
    fn limits(problem: Value) -> (u64, u64, String) {
        let (limits, notes) = sent(problem).conditions(Limits::default());
        (limits.time_ms, limits.memory_kb / 1024, notes.concat())
    }

    #[test]
    fn an_unlikely_limit_gives_way_to_the_usual_one() {
        for bad in [json!(0), json!(null), json!(1), json!(-1), json!(1e300), json!("soon")] {
            let (ms, mb, notes) = limits(json!({ "url": "", "timeLimit": bad, "memoryLimit": 64 }));
            assert!((ms, mb) == (1000, 64) && notes.contains("usual 1000 ms"), "{bad}");
            let (ms, mb, notes) =
                limits(json!({ "url": "", "timeLimit": 500, "memoryLimit": bad }));
            assert!((ms, mb) == (500, 32) && notes.contains("usual 32768 KB"), "{bad}");
        }
        let (ms, mb, _) = limits(json!({ "url": "" }));
        assert_eq!((ms, mb), (1000, 32));
    }

    #[test]
    fn javas_limits_on_hdu_are_not_taken_for_everyones() {
        let from = |url| limits(json!({ "url": url, "timeLimit": 5000, "memoryLimit": 65 }));
        let (ms, mb, notes) = from("https://acm.hdu.edu.cn/showproblem.php?pid=2147");
        assert!((ms, mb) == (1000, 32) && notes.contains("Java's limits"));
        assert_eq!(from("https://vjudge.net/problem/HDU-2147"), (5000, 65, String::new()));
    }

    #[test]
    fn the_judges_files_are_named() {
        let notes = |input, output| {
            let mut problem = json!({ "url": "", "timeLimit": 500, "memoryLimit": 64 });
            (problem["input"], problem["output"]) = (input, output);
            limits(problem).2
        };
        assert_eq!(notes(json!({ "type": "stdin" }), json!({ "type": "stdout" })), "");
        let file = |name| json!({ "type": "file", "fileName": name });
        let both = notes(file("game.in"), file("game.out"));
        assert!(both.contains("read the file `game.in`"), "{both}");
        assert!(both.contains("write the file `game.out`"), "{both}");
    }

    #[test]
    fn it_listens_on_the_loopback_addresses_alone() {
        let Ok(taken) = TcpListener::bind((Ipv6Addr::LOCALHOST, 0)) else {
            return runner::terminal::note("SKIPPED listening on ::1: this machine has no IPv6");
        };
        assert!(listen(taken.local_addr().unwrap().port()).is_err());
        let addresses: Vec<_> =
            listen(0).unwrap().iter().map(|it| it.local_addr().unwrap()).collect();
        let port = addresses[0].port();
        assert_eq!(format!("{addresses:?}"), format!("[127.0.0.1:{port}, [::1]:{port}]"));
    }
}
