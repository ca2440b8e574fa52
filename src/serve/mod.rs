//! The local server behind `jaula serve`.
//!
//! [`api`] answers a request and knows nothing of HTTP. Around it, [`guard`] keeps other sites
//! out, [`pool`] shares the processor, and [`assets`] holds the page.

mod assets;
mod guard;
pub(crate) mod listen;
mod pool;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
pub(crate) use guard::Guard;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;

use crate::formats::json;
use crate::message::{Message, msg};
use crate::{Language, Solver, api};

/// A file of 1 MB, in base64.
const LARGEST_BODY: usize = 3 << 19;
/// For a request to arrive, and for an idle connection to bring another.
const PATIENCE: Duration = Duration::from_secs(10);
/// Each holds at most one body, so this bounds the memory too. Further ones wait to be accepted.
const MOST_CONNECTIONS: usize = 256;
/// Solutions or puzzles in one answer.
const MOST_LISTED: u64 = 10_000;
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(20);

fn error(status: StatusCode, text: &str) -> Response {
    let body = json::to_string(&serde_json::json!({ "error": text }));
    (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}

/// For a request that was not read far enough to know its `lang`.
fn refusal(status: StatusCode, message: Message, headers: &HeaderMap) -> Response {
    let wanted = headers.get(header::ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok());
    error(status, &message.text(Language::of_locale(wanted.unwrap_or_default())))
}

fn is_too_much(route: api::Route, request: &api::Request) -> bool {
    let asked = match route.name {
        "solve" | "read" => request.limit.map(u64::from),
        "generate" => request.count.map(|count| count.get() as u64),
        _ => None,
    };
    asked.is_some_and(|asked| asked > MOST_LISTED)
}

async fn answer(
    State(pool): State<Arc<pool::Pool>>,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let Some(route) = api::Route::named(&name) else {
        return refusal(StatusCode::NOT_FOUND, msg!("serve-not-found"), &headers);
    };
    let body = match tokio::time::timeout(PATIENCE, axum::body::to_bytes(body, LARGEST_BODY)).await
    {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => {
            return refusal(StatusCode::PAYLOAD_TOO_LARGE, msg!("serve-too-large"), &headers);
        }
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, msg!("serve-too-slow"), &headers),
    };
    let request = match api::Request::parse(&body) {
        Ok(request) => request,
        Err(refusal) => return error(StatusCode::BAD_REQUEST, &refusal),
    };
    let language = request.language();
    if is_too_much(route, &request) {
        let refusal = msg!("serve-limit", most = MOST_LISTED as usize);
        return error(StatusCode::UNPROCESSABLE_ENTITY, &refusal.text(language));
    }
    match pool.run(move |solver| api::answer(route, &request, None, solver)).await {
        Ok(Ok(api::Answer { media_type, bytes, .. })) => {
            ([(header::CONTENT_TYPE, media_type)], bytes).into_response()
        }
        Ok(Err(refusal)) => error(StatusCode::UNPROCESSABLE_ENTITY, &refusal),
        Err(pool::Refusal::Busy) => {
            let busy = error(StatusCode::SERVICE_UNAVAILABLE, &msg!("serve-busy").text(language));
            ([(header::RETRY_AFTER, "1")], busy).into_response()
        }
        Err(pool::Refusal::Failed) => {
            error(StatusCode::INTERNAL_SERVER_ERROR, &msg!("serve-failed").text(language))
        }
    }
}

/// Serves until the program ends. Each request gets one thread, and `solver`'s time-out.
pub(crate) fn run(
    listener: TcpListener,
    guard: Guard,
    solver: Solver,
    threads: usize,
) -> io::Result<()> {
    let pool = pool::Pool::new(solver, threads);
    // The allocator keeps each thread's peak, so spare threads would make the memory creep up.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(pool.places())
        .enable_all()
        .build()?;
    let router = Router::new()
        .route("/api/{name}", post(answer))
        .fallback(assets::serve)
        .layer(axum::middleware::from_fn_with_state(Arc::new(guard), guard::check))
        .with_state(Arc::new(pool));
    listener.set_nonblocking(true)?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let connections = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        while let Ok(permit) = connections.clone().acquire_owned().await {
            let Ok((stream, _)) = listener.accept().await else {
                // Out of file handles, most likely; some will soon be free.
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let _ = stream.set_nodelay(true);
            // Not `axum::serve`, which would wait for a request's headers for ever.
            let connection = hyper::server::conn::http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(PATIENCE)
                .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
            tokio::spawn(async move { drop((connection.await, permit)) });
        }
        Ok(())
    })
}
