//! The whole engine: every query, with the interpreter and the user's pass.

use proto::{Answer, Query, Request, Response};

use super::run::Player;
use super::{Engine, scripted};

/// The gauges of whatever the engine runs in. It has none of its own.
#[derive(Clone, Copy)]
pub struct Host {
    /// In milliseconds.
    pub clock: fn() -> f64,
    /// The bytes in use.
    pub memory: fn() -> usize,
}

impl Default for Host {
    fn default() -> Host {
        Host { clock: || 0.0, memory: || 0 }
    }
}

/// Answers what an [`Engine`] does, and all that it leaves out.
pub struct Runner {
    host: Host,
    engine: Engine,
    player: Player,
}

impl Default for Runner {
    fn default() -> Runner {
        Runner::new(Host::default())
    }
}

impl Runner {
    /// A runner that times passes, and bounds a script's time and memory, by `host`.
    pub fn new(host: Host) -> Runner {
        Runner { host, engine: Engine::with_llvm(host.clock), player: Player::default() }
    }

    /// A run, a comparison or the library is asked for alone, and comes without diagnostics: where the program or the
    /// script has errors, the first two give [`Answer::Nothing`].
    pub fn answer(&mut self, request: &Request) -> Response {
        let host = self.host;
        let answer = match &request.queries[..] {
            [Query::Run(query)] => self.player.run(request, query, host).map(Answer::Run),
            [Query::Comparison { input, arguments }] => {
                scripted::compare(request, input, arguments, host).map(Answer::Comparison)
            }
            [Query::Library] => Some(Answer::Library(scripted::library())),
            _ => return self.engine.in_session(request, &mut |session| scripted::respond(session, host)),
        };
        Response { id: request.id, answers: vec![answer.unwrap_or(Answer::Nothing)], ..Response::default() }
    }
}
