//! `gimplet serve`: a static file server for the built site, which this machine alone can reach.

use std::fs::File;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, io, thread};

use clap::Args;
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request, Response, Server};

use super::Outcome;

pub(super) const DEFAULT_PORT: u16 = 8080;

#[derive(Args)]
pub(super) struct Arguments {
    /// The built site [default: site/ beside the command, or else dist/]
    dir: Option<PathBuf>,
    /// The port to listen on; 0 takes any free one [default: 8080 if that is free]
    #[arg(long)]
    port: Option<u16>,
}

pub(super) fn address(port: u16) -> String {
    format!("http://127.0.0.1:{port}/")
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let site = arguments.dir.clone().or_else(site_beside_command).unwrap_or_else(|| "dist".into());
    let root = site.canonicalize().ok().filter(|root| root.join("index.html").is_file()).ok_or_else(|| {
        format!(
            "no site in {}, and `cargo install` builds none. Take the folder `site` from a release archive, or run \
             `cargo xtask dist --site-only` in a clone of Gimplet, which writes `dist`. Then run `gimplet serve FOLDER`",
            site.display()
        )
    })?;
    let (listener, port) = listen(arguments.port).map_err(|error| format!("cannot listen: {error}"))?;
    let server = Server::from_listener(listener, None).map_err(|error| format!("cannot serve: {error}"))?;
    super::print(&format!("Gimplet is at {}\n", address(port)))?;
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            // A browser that has gone away is no fault of the server's.
            scope.spawn(|| drop(respond(request, &root)));
        }
    });
    Ok(ExitCode::SUCCESS)
}

fn site_beside_command() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.canonicalize().ok()?.with_file_name("site")).filter(|site| site.is_dir())
}

fn listen(port: Option<u16>) -> io::Result<(TcpListener, u16)> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = port.map_or_else(|| bind(DEFAULT_PORT).or_else(|_| bind(0)), bind)?;
    let port = listener.local_addr()?.port();
    Ok((listener, port))
}

fn respond(request: Request, root: &Path) -> io::Result<()> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return request.respond(Response::empty(405));
    }
    let Some((file, path)) = resolve(root, request.url()).and_then(|path| Some((File::open(&path).ok()?, path))) else {
        return request.respond(Response::from_string("Not found\n").with_status_code(404));
    };
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("the header is ASCII");
    let response = Response::from_file(file)
        .with_header(header("Content-Type", &media_type(&path)))
        .with_header(header("Cache-Control", "no-cache"));
    request.respond(response)
}

/// The file that a URL names, unless `..` or a symbolic link takes it out of `root`.
fn resolve(root: &Path, url: &str) -> Option<PathBuf> {
    let name = percent_decode_str(url.split('?').next()?).decode_utf8().ok()?;
    if name.contains(['\\', ':']) {
        return None;
    }
    let mut path = root.join(name.trim_start_matches('/'));
    if name.ends_with('/') {
        path.push("index.html");
    }
    path.canonicalize().ok().filter(|path| path.starts_with(root) && path.is_file())
}

fn media_type(path: &Path) -> String {
    let guess = mime_guess::from_path(path).first_or_octet_stream();
    if guess.type_() == mime_guess::mime::TEXT { format!("{guess}; charset=utf-8") } else { guess.to_string() }
}
