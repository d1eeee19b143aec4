//! `gimplet serve`, on a site that the test makes.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use crate::{command, finish};

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn it_serves_the_site_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("dist")).unwrap();
    for (name, text) in [("dist/index.html", "the page"), ("dist/a b.wasm", "the engine"), ("notes.txt", "private")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut server = Server(command("serve --port 0").current_dir(&folder).spawn().unwrap());
    let greeting = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let port: u16 =
        greeting.strip_prefix("Gimplet is at http://127.0.0.1:").unwrap().trim_end_matches('/').parse().unwrap();
    let send = |request: &str| {
        let (mut stream, mut response) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
        write!(stream, "{request} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    assert!(send("GET /?from=slides").ends_with("the page"));
    assert!(send("GET /").contains("Content-Type: text/html; charset=utf-8"));
    assert!(send("GET /a%20b.wasm").contains("Content-Type: application/wasm"));
    for outside in ["GET /../notes.txt", "GET /%2e%2e%2fnotes.txt", "GET /missing"] {
        assert!(send(outside).starts_with("HTTP/1.1 404"), "{outside}");
    }
    assert!(send("DELETE /index.html").starts_with("HTTP/1.1 405"));
}

#[test]
fn a_folder_with_no_site_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let ran = finish(command("serve").arg(folder.path()), b"");
    assert_eq!(ran.status, 1);
    assert!(ran.errors.contains("cargo xtask dist"));
}
